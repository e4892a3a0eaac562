/* Reaches the C++ runtime through the C API, in a program that a C compiler links. */
#include <spindrift/spindrift.h>

int main(void) {
    SpindriftErrors* errors = NULL;
    SpindriftEffect* effect = NULL;
    const int refused = spindriftParseEffect("{", 1, "cut short", NULL, NULL, &effect, &errors) != SPINDRIFT_OK;
    spindriftDestroyErrors(errors);
    return refused ? 0 : 1;
}
