# The build step behind spindrift_embed: writes FILES, relative to ROOT, to OUTPUT as C++ initialisers.
set(text "")
foreach(file IN LISTS FILES)
    file(READ ${ROOT}/${file} bytes HEX)
    file(SIZE ${ROOT}/${file} size)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    string(APPEND text "{\"${file}\", std::string_view(\"${bytes}\", ${size})},\n")
endforeach()
file(WRITE ${OUTPUT} "${text}")
