#include "client/sdl/fonts.hpp"

#include <algorithm>
#include <array>
#include <built_in_fonts.hpp>

#include "common/text/text.hpp"

namespace mazechase::sdl {
namespace {

constexpr std::size_t kMaxOpenFonts = 48;
constexpr std::size_t kMaxRemembered = 4096;

// Spaces, digits and marks have none of their own.
hb_script_t script_of(char32_t letter) {
  const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), letter);
  return script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN ? HB_SCRIPT_COMMON : script;
}

bool runs_right_to_left(hb_script_t script) { return hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL; }

}  // namespace

Fonts::Fonts() { checked(TTF_Init() == 0 ? this : nullptr, "cannot start SDL2_ttf"); }

Fonts::~Fonts() {
  open_.clear();
  TTF_Quit();
}

void Fonts::forget_if_full() {
  if (open_.size() > kMaxOpenFonts) open_.clear();
  if (faces_.size() > kMaxRemembered) faces_.clear();
  if (widths_.size() > kMaxRemembered) widths_.clear();
}

TTF_Font* Fonts::open(const std::string& face, int pixels) {
  auto& font = open_[{face, pixels}];
  if (!font && !face.empty()) font.reset(TTF_OpenFont(face.c_str(), pixels));
  if (font) return font.get();
  const std::string_view bytes = kBuiltInFonts.front().bytes;
  font.reset(
      checked(TTF_OpenFontRW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1, std::max(pixels, 1)),
              "cannot open the built-in font"));
  TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT_SUBPIXEL);
  TTF_SetFontKerning(font.get(), 0);  // its kerning tucks the dots of an address under the digits
  return font.get();
}

std::string Fonts::face_for(char32_t letter, int pixels) {
  if (letter < 0x80) return {};
  const auto [known, is_new] = faces_.try_emplace(letter);
  if (!is_new || TTF_GlyphIsProvided32(open({}, pixels), letter) != 0) return known->second;
  if (!system_) system_ = SystemFonts::load();
  return known->second = system_->face_for(letter);
}

std::vector<Fonts::Run> Fonts::runs_of(const std::string& text, int pixels) {
  std::vector<Run> runs;
  for (const std::string_view character : text::characters(text)) {
    const char32_t letter = text::code_points(character).front();
    const std::string face = face_for(letter, pixels);
    const Run run{face, {}, face.empty() ? HB_SCRIPT_COMMON : script_of(letter)};
    const bool follows_right_to_left = !runs.empty() && runs_right_to_left(runs.back().script);
    const bool goes_on = (!runs.empty() && runs.back().face == run.face && runs.back().script == run.script) ||
                         (letter == ' ' && follows_right_to_left);
    // A space belongs to a right-to-left run only between two of its words.
    const bool after_space = !goes_on && follows_right_to_left && runs.back().text.ends_with(' ');
    if (after_space) {
      runs.back().text.pop_back();
      runs.push_back({{}, " "});
    }
    (goes_on ? runs.back() : runs.emplace_back(run)).text += character;
  }
  return runs;
}

Fonts::Shaped Fonts::prepare(const Run& run, int pixels) {
  TTF_Font* const font = open(run.face, pixels);
  if (!run.face.empty()) {
    // The script chooses the shaper, which joins Arabic letters and reorders Indic vowels.
    std::array<char, 5> tag{};
    hb_tag_to_string(hb_script_to_iso15924_tag(run.script), tag.data());
    TTF_SetFontDirection(font, runs_right_to_left(run.script) ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    TTF_SetFontScriptName(font, tag.data());
  }
  const int height = TTF_FontHeight(font);
  return {font, height > 2 * pixels ? 1.15F * static_cast<float>(pixels) / static_cast<float>(height) : 1};
}

int Fonts::width(const std::string& text, int pixels) {
  forget_if_full();
  const auto [known, is_new] = widths_.try_emplace({text, pixels}, 0);
  for (const Run& run : is_new ? runs_of(text, pixels) : std::vector<Run>()) {
    const auto [font, zoom] = prepare(run, pixels);
    if (int width = 0; TTF_SizeUTF8(font, run.text.c_str(), &width, nullptr) == 0)
      known->second += static_cast<int>(static_cast<float>(width) * zoom);
  }
  return known->second;
}

Surface Fonts::render(const std::string& text, int pixels) {
  const int total = width(text, pixels);
  if (total == 0) return nullptr;
  Surface line(
      checked(SDL_CreateRGBSurfaceWithFormat(0, total, 2 * pixels, 32, SDL_PIXELFORMAT_ARGB8888), "cannot draw text"));
  SDL_FillRect(line.get(), nullptr, 0x00ffffff);
  const int baseline = pixels + pixels * 3 / 8;
  int x = 0;
  for (const Run& run : runs_of(text, pixels)) {
    const auto [font, zoom] = prepare(run, pixels);
    const Surface piece(TTF_RenderUTF8_Blended(font, run.text.c_str(), {255, 255, 255, 255}));
    if (!piece) continue;
    const auto zoomed = [zoom = zoom](int length) { return static_cast<int>(static_cast<float>(length) * zoom); };
    SDL_Rect place{x, baseline - zoomed(TTF_FontAscent(font)), zoomed(piece->w), zoomed(piece->h)};
    x += place.w;
    SDL_SetSurfaceBlendMode(piece.get(), SDL_BLENDMODE_NONE);
    SDL_BlitScaled(piece.get(), nullptr, line.get(), &place);
  }
  return line;
}

}  // namespace mazechase::sdl
