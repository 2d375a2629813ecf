#pragma once

#include <filesystem>

#include "client/ui/raster.hpp"

namespace mazechase::sdl {

// Throws InputError.
void save_png(const view::Image& image, const std::filesystem::path& path);
// Where the player's files go. Empty if there is no such folder and none can be made.
std::filesystem::path preferences_folder();

}  // namespace mazechase::sdl
