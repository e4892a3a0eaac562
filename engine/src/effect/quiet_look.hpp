#pragma once

// GCC takes the scoped enumerator Premultiply::Sprite to shadow the alias Sprite. Include this before the public
// headers.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wshadow"
#include <spindrift/look.hpp>
#pragma GCC diagnostic pop
