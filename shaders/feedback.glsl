// Ends a vertex that is only captured. Some drivers refuse a shader that gives no position, and a software one spends
// a tenth of the pass on storing it.
void endVertex() {
#ifndef SOFTWARE_VERTICES
    gl_Position = vec4(0.0, 0.0, 0.0, 1.0);
#endif
}
