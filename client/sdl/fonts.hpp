// Text in the built-in font. What that lacks, such as a name in another script, comes from the system's fonts.
#pragma once

#include <SDL_ttf.h>
#include <hb.h>

#include <map>
#include <utility>
#include <vector>

#include "client/sdl/handles.hpp"
#include "client/sdl/system_fonts.hpp"

namespace mazechase::sdl {

class Fonts {
 public:
  Fonts();
  ~Fonts();
  Fonts(const Fonts&) = delete;
  Fonts& operator=(const Fonts&) = delete;

  int width(const std::string& text, int pixels);
  bool can_draw(const std::string& text);
  // White, with the middle of a capital letter at half its height. Null for a text of no width.
  Surface render(const std::string& text, int pixels);

 private:
  struct Run {
    Face face;
    std::string text;
    hb_script_t script = HB_SCRIPT_COMMON;
  };

  struct Shaped {
    TTF_Font* font;
    float zoom;  // a font of bitmaps has only its own size
  };

  std::vector<Run> runs_of(const std::string& text, int pixels);
  // Nothing if no font has it.
  const std::optional<Face>& face_for(char32_t letter, int pixels);
  TTF_Font* open(const Face& face, int pixels);
  Shaped prepare(const Run& run, int pixels);
  void forget_if_full();

  std::map<std::pair<Face, int>, Handle<TTF_Font, TTF_CloseFont>> open_;
  std::unique_ptr<SystemFonts> system_;  // loaded when first needed, which for most players is never
  std::string language_;                 // that these two were found for
  std::map<char32_t, std::optional<Face>> faces_;
  std::map<std::pair<std::string, int>, int> widths_;
};

}  // namespace mazechase::sdl
