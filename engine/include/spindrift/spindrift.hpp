#pragma once

// All of the target spindrift::spindrift.
#include <spindrift/effect.hpp>
#include <spindrift/engine.hpp>
#include <spindrift/limits.hpp>
#include <spindrift/property.hpp>
