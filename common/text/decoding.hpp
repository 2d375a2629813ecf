// From the bytes of a file that a person has saved to its text.
#pragma once

#include <string>
#include <string_view>

#include "common/base/input_error.hpp"

namespace mazechase::text {

struct EncodingError : InputError {
  static constexpr Term kCause = term("this is not Unicode text; save the file as UTF-8");

  EncodingError(std::string_view file, int line);

  int line;
};

// As UTF-8 with line feeds and no byte-order mark, from UTF-8 or UTF-16. Throws EncodingError, naming `file`.
std::string decode_file(std::string bytes, std::string_view file);

}  // namespace mazechase::text
