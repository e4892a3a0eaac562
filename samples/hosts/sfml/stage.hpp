// The stage is measured in the pixels of its art, from its top left corner, with y down.
#pragma once

namespace stage {

inline constexpr float width = 160;
inline constexpr float height = 90;
inline constexpr float groundY = 76;
inline constexpr float cabinX = 74;
inline constexpr float fireX = 88;
inline constexpr float fireY = 80;

}  // namespace stage
