#pragma once

#include <filesystem>

#include "client/ui/drawing/raster.hpp"

namespace mazechase::sdl {

// These two throw InputError.
std::string png_of(const view::Image& image);
void save_png(const view::Image& image, const std::filesystem::path& path);
// Where the player's files go. Empty if there is no such folder and none can be made.
std::filesystem::path preferences_folder();

}  // namespace mazechase::sdl
