#include "client/sdl/system_fonts.hpp"

#include <fontconfig/fontconfig.h>

#include "client/sdl/handles.hpp"

namespace mazechase::sdl {
namespace {

class Fontconfig final : public SystemFonts {
 public:
  std::string face_for(char32_t letter) override {
    const Handle<FcCharSet, FcCharSetDestroy> letters(FcCharSetCreate());
    const Handle<FcPattern, FcPatternDestroy> wish(FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:bold")));
    FcCharSetAddChar(letters.get(), letter);
    FcPatternAddCharSet(wish.get(), FC_CHARSET, letters.get());
    FcConfigSubstitute(config_.get(), wish.get(), FcMatchPattern);
    FcDefaultSubstitute(wish.get());
    FcResult result = FcResultNoMatch;
    const Handle<FcPattern, FcPatternDestroy> match(FcFontMatch(config_.get(), wish.get(), &result));
    FcChar8* file = nullptr;
    return match && FcPatternGetString(match.get(), FC_FILE, 0, &file) == FcResultMatch ? reinterpret_cast<char*>(file)
                                                                                        : "";
  }

 private:
  Handle<FcConfig, FcConfigDestroy> config_{FcInitLoadConfigAndFonts()};
};

}  // namespace

std::unique_ptr<SystemFonts> SystemFonts::load() { return std::make_unique<Fontconfig>(); }

}  // namespace mazechase::sdl
