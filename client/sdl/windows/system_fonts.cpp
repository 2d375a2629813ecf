#include "client/sdl/system_fonts.hpp"

#include <hb.h>

#include <array>
#include <filesystem>
#include <vector>

#include "client/sdl/handles.hpp"

namespace mazechase::sdl {
namespace {

// The bold faces of Windows' own interface, which between them have most scripts, and then its emoji and symbols.
constexpr std::array kFirstChoices{"segoeuib.ttf", "NirmalaB.ttf", "LeelaUIb.ttf", "msyhbd.ttc",  "YuGothB.ttc",
                                   "malgunbd.ttf", "ebrimabd.ttf", "seguiemj.ttf", "seguisym.ttf"};

using Letters = Handle<hb_set_t, hb_set_destroy>;

// None if the file is missing, or is no font.
Letters letters_in(const std::string& file) {
  const Handle<hb_blob_t, hb_blob_destroy> bytes(hb_blob_create_from_file(file.c_str()));
  const Handle<hb_face_t, hb_face_destroy> face(hb_face_create(bytes.get(), 0));
  Letters letters(hb_set_create());
  hb_face_collect_unicodes(face.get(), letters.get());
  return letters;
}

class FontsFolder final : public SystemFonts {
 public:
  FontsFolder() {
    const char* const windows = SDL_getenv("WINDIR");
    if (windows == nullptr) return;
    const std::filesystem::path folder = std::filesystem::path(windows) / "Fonts";
    for (const char* name : kFirstChoices) faces_.push_back({(folder / name).string(), nullptr});
    std::error_code ignored;
    for (const auto& file : std::filesystem::directory_iterator(folder, ignored))
      faces_.push_back({file.path().string(), nullptr});
  }

  std::optional<Face> face_for(char32_t letter, const std::string& language) override {
    const auto has_it = [letter](FontFile& font) {
      if (!font.letters) font.letters = letters_in(font.file);
      return hb_set_has(font.letters.get(), letter) != 0;
    };
    for (FontFile& font : faces_) {
      if (language == "ja" && font.file.ends_with("YuGothB.ttc") && has_it(font)) return Face{font.file};
    }
    for (FontFile& font : faces_) {
      if (has_it(font)) return Face{font.file};
    }
    return std::nullopt;
  }

 private:
  struct FontFile {
    std::string file;
    Letters letters;  // read when the search first comes this far
  };

  std::vector<FontFile> faces_;
};

}  // namespace

std::unique_ptr<SystemFonts> SystemFonts::load() { return std::make_unique<FontsFolder>(); }

}  // namespace mazechase::sdl
