#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace mazechase::files {

// All throw InputError, naming the file and the cause.

std::string read_bytes(const std::filesystem::path& path, std::size_t max_bytes);

// As UTF-8 with line feeds, however it was saved.
std::string read_text(const std::filesystem::path& path, std::size_t max_bytes);

enum class Sync : bool { no, yes };

// The file is either as it was or wholly new, whenever the program is stopped. A draft that is left behind ends in
// .part.
void write_atomically(const std::filesystem::path& path, std::string_view bytes, Sync sync = Sync::yes);
void append(const std::filesystem::path& path, std::string_view bytes, Sync sync = Sync::no);

}  // namespace mazechase::files
