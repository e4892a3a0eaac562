// What ribbon.vert gives ribbon.frag.
varying vec4 vTint;
// These are the pixels from the middle of the band to the fragment, and to the edge. Both are multiplied by w, so that
// dividing by it undoes the perspective correction.
varying vec2 vAcross;
varying float vClipW;
