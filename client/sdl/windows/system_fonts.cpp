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

  std::string face_for(char32_t letter) override {
    for (Face& face : faces_) {
      if (!face.letters) face.letters = letters_in(face.file);
      if (hb_set_has(face.letters.get(), letter) != 0) return face.file;
    }
    return {};
  }

 private:
  struct Face {
    std::string file;
    Letters letters;  // read when the search first comes this far
  };

  std::vector<Face> faces_;
};

}  // namespace

std::unique_ptr<SystemFonts> SystemFonts::load() { return std::make_unique<FontsFolder>(); }

}  // namespace mazechase::sdl
