// The way to the page's script. page/bridge.ts declares what each side offers the other.
#pragma once

#include <emscripten/val.h>

#include <string_view>

#include "client/ui/geometry.hpp"
#include "common/link/time.hpp"

namespace mazechase::web {

using Script = emscripten::val;

// A view into this program's memory. The script must copy what it keeps.
inline Script bytes_for_script(std::string_view bytes) {
  return Script(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

// In pixels.
inline void set_box(Script& object, view::Box box, float scale) {
  object.set("x", box.x * scale);
  object.set("y", box.y * scale);
  object.set("width", box.w * scale);
  object.set("height", box.h * scale);
}

inline double in_milliseconds(wire::Duration duration) {
  return std::chrono::duration<double, std::milli>(duration).count();
}

}  // namespace mazechase::web
