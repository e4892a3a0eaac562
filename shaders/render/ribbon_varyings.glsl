// What ribbon.vert gives ribbon.frag.
varying vec4 vTint;
// These are the pixels from the middle of the band to the fragment, and to the edge. Both are multiplied by w, so that
// dividing by it undoes the perspective correction.
varying vec2 vAcross;
varying float vClipW;

// The rest are for a stroke. Only the first varies over a quad, and it too is multiplied by w.
varying vec2 vPixel;
varying vec4 vScreenX;  // These three are the rows of Track::screenFromRecords.
varying vec4 vScreenY;
varying vec4 vScreenW;
varying vec4 vPiece;   // These are the two halves of the first slot's bits, this piece, and the last one.
varying vec4 vRivals;  // These are the rivals on each side, the tail's cut, and the half width's gain for each piece.
