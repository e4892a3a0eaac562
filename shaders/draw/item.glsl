// Which record an item of the draw is: the row's next, or the next in an order (sort/keys.vert).
#pragma row Sprites

struct Item {
    Sprites row;
    uint index;  // in its segment
};

#ifdef SORTED
uniform Texels order;
uniform Texels rows;
#pragma texels Sprites rows

Item itemAt(uint item) {
    uvec4 entry = fetch(order, loadSprites().offset + item);
    return Item(loadSprites(entry.y * texelsOfSprites), entry.z);
}
#else
Item itemAt(uint item) {
    return Item(loadSprites(), loadSprites().offset + item);
}
#endif
