#include "client/sdl/fonts.hpp"

#include <algorithm>
#include <array>
#include <built_in_fonts.hpp>

#include "common/base/ranges.hpp"
#include "common/lang/language.hpp"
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

// From the top of what SDL2_ttf renders, which makes room for an accent that stands above the font's ascent.
int baseline_of(const std::string& text, TTF_Font* font) {
  int ascent = TTF_FontAscent(font);
  for (const char32_t letter : text::code_points(text)) {
    if (int top = 0; TTF_GlyphMetrics32(font, letter, nullptr, nullptr, nullptr, &top, nullptr) == 0)
      ascent = std::max(ascent, top);
  }
  return ascent;
}

}  // namespace

Fonts::Fonts() { checked(TTF_Init() == 0 ? this : nullptr, "cannot start SDL2_ttf"); }

Fonts::~Fonts() {
  open_.clear();
  TTF_Quit();
}

void Fonts::forget_if_full() {
  if (open_.size() > kMaxOpenFonts) open_.clear();
  const bool is_another_language = std::exchange(language_, lang::current().tag()) != lang::current().tag();
  if (faces_.size() > kMaxRemembered || is_another_language) faces_.clear();
  if (widths_.size() > kMaxRemembered || is_another_language) widths_.clear();
}

TTF_Font* Fonts::open(const Face& face, int pixels) {
  auto& font = open_[{face, pixels}];
  if (!font && !face.file.empty()) font.reset(TTF_OpenFontIndex(face.file.c_str(), pixels, face.index));
  if (font) return font.get();
  const std::string_view bytes = kBuiltInFonts.front().bytes;
  font.reset(
      checked(TTF_OpenFontRW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1, std::max(pixels, 1)),
              "cannot open the built-in font"));
  TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT_SUBPIXEL);
  TTF_SetFontKerning(font.get(), 0);  // its kerning tucks the dots of an address under the digits
  return font.get();
}

const std::optional<Face>& Fonts::face_for(char32_t letter, int pixels) {
  const auto [known, is_new] = faces_.try_emplace(letter, Face());
  if (!is_new || letter < 0x80 || TTF_GlyphIsProvided32(open({}, pixels), letter) != 0) return known->second;
  if (!system_) system_ = SystemFonts::load();
  return known->second = system_->face_for(letter, language_);
}

bool Fonts::can_draw(const std::string& text) {
  constexpr int kAnySize = 16;
  forget_if_full();
  return ranges::all_of(text::code_points(text),
                        [&](char32_t letter) { return face_for(letter, kAnySize).has_value(); });
}

std::vector<Fonts::Run> Fonts::runs_of(const std::string& text, int pixels) {
  std::vector<Run> runs;
  for (const std::string_view character : text::characters(text)) {
    const char32_t letter = text::code_points(character).front();
    const Face face = face_for(letter, pixels).value_or(Face());
    const Run run{face, {}, face.file.empty() ? HB_SCRIPT_COMMON : script_of(letter)};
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
  if (!run.face.file.empty()) {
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
    SDL_Rect place{x, baseline - zoomed(baseline_of(run.text, font)), zoomed(piece->w), zoomed(piece->h)};
    x += place.w;
    SDL_SetSurfaceBlendMode(piece.get(), SDL_BLENDMODE_NONE);
    SDL_BlitScaled(piece.get(), nullptr, line.get(), &place);
  }
  return line;
}

}  // namespace mazechase::sdl
