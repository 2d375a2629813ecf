#pragma once

#include <string_view>

// A file that the build has put into the program, with mazechase_embed().
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};
