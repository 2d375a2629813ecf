#include "client/sdl/system_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include "client/sdl/handles.hpp"

namespace mazechase::sdl {
namespace {

class Fontconfig final : public SystemFonts {
 public:
  std::optional<Face> face_for(char32_t letter, const std::string& language) override {
    const Handle<FcCharSet, FcCharSetDestroy> letters(FcCharSetCreate());
    const Handle<FcPattern, FcPatternDestroy> wish(FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:bold")));
    FcCharSetAddChar(letters.get(), letter);
    FcPatternAddCharSet(wish.get(), FC_CHARSET, letters.get());
    FcPatternAddString(wish.get(), FC_LANG, reinterpret_cast<const FcChar8*>(language.c_str()));
    FcConfigSubstitute(config_.get(), wish.get(), FcMatchPattern);
    FcDefaultSubstitute(wish.get());
    FcResult result = FcResultNoMatch;
    const Handle<FcPattern, FcPatternDestroy> match(FcFontMatch(config_.get(), wish.get(), &result));
    FcChar8* file = nullptr;
    FcCharSet* known = nullptr;
    if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &file) != FcResultMatch ||
        FcPatternGetCharSet(match.get(), FC_CHARSET, 0, &known) != FcResultMatch ||
        FcCharSetHasChar(known, letter) == FcFalse)
      return std::nullopt;
    Face face{reinterpret_cast<char*>(file)};
    FcPatternGetInteger(match.get(), FC_INDEX, 0, &face.index);
    return face;
  }

 private:
  Handle<FcConfig, FcConfigDestroy> config_{FcInitLoadConfigAndFonts()};
};

}  // namespace

std::unique_ptr<SystemFonts> SystemFonts::load() { return std::make_unique<Fontconfig>(); }

}  // namespace mazechase::sdl
