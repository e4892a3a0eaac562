// What ribbon.vert gives ribbon.frag.
varying vec4 vTint;
// These are lengths on screen: from the middle of the band to the fragment and to the edge, the width of the soft rim,
// and one pixel. All are multiplied by w, so that their ratios are free of the perspective correction.
varying vec4 vAcross;

// The rest are for a stroke. Only the first varies over a quad, and it too is multiplied by w.
varying vec2 vPixel;
varying vec4 vScreenX;  // These three are the rows of Track::screenFromRecords.
varying vec4 vScreenY;
varying vec4 vScreenW;
varying vec4 vPiece;   // These are the two halves of the first slot's bits, this piece, and the last one.
varying vec4 vRivals;  // These are the rivals on each side, the tail's cut, and the half width's gain for each piece.
