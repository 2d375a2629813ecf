#pragma once

#include <memory>
#include <optional>
#include <string>

namespace mazechase::sdl {

struct Face {
  std::string file;  // empty for the built-in font
  int index = 0;     // in a collection

  auto operator<=>(const Face&) const = default;
};

class SystemFonts {
 public:
  static std::unique_ptr<SystemFonts> load();

  virtual ~SystemFonts() = default;

  // The installed font that suits the letter best, if any has it. Chinese and Japanese draw the same letters
  // differently, so the reader's language counts too: "ja".
  virtual std::optional<Face> face_for(char32_t letter, const std::string& language) = 0;
};

}  // namespace mazechase::sdl
