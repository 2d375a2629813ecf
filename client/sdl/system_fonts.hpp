#pragma once

#include <memory>
#include <string>

namespace mazechase::sdl {

class SystemFonts {
 public:
  static std::unique_ptr<SystemFonts> load();

  virtual ~SystemFonts() = default;

  // The file of the installed font that suits the letter best. Empty if there is none.
  virtual std::string face_for(char32_t letter) = 0;
};

}  // namespace mazechase::sdl
