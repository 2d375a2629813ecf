#include "client/sdl/files.hpp"

#include <png.h>

#include "client/sdl/handles.hpp"
#include "common/base/input_error.hpp"
#include "common/os/files.hpp"

namespace mazechase::sdl {

std::string png_of(const view::Image& image) {
  png_image png{.version = PNG_IMAGE_VERSION,
                .width = static_cast<png_uint_32>(image.width),
                .height = static_cast<png_uint_32>(image.height),
                .format = PNG_FORMAT_RGBA};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr) == 0)
    throw InputError(std::string("cannot make a PNG: ") + png.message);
  bytes.resize(size);
  return bytes;
}

void save_png(const view::Image& image, const std::filesystem::path& path) {
  os::write_atomically(path, png_of(image));
}

std::filesystem::path preferences_folder() {
  // SDL makes only the last folders of the path.
  if (std::error_code error; const char* home = SDL_getenv("XDG_DATA_HOME"))
    std::filesystem::create_directories(home, error);
  const Handle<char, SDL_free> path(SDL_GetPrefPath("", "mazechase"));
  return path ? path.get() : "";
}

}  // namespace mazechase::sdl
