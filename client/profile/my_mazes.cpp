#include "client/profile/my_mazes.hpp"

#include "common/base/input_error.hpp"
#include "common/base/sorting.hpp"
#include "common/lang/tr.hpp"
#include "common/maze/reader.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

constexpr const char* kFolder = "mazes/";
constexpr std::string_view kEnding = ".maze";

std::string file_of(const std::string& name) { return kFolder + name + std::string(kEnding); }

// Some file systems do not tell these apart.
std::string look_of(const std::string& name) { return text::appearance(name, text::Case::ignored); }

bool is_a_device_on_windows(const std::string& stem) {
  const std::string word = text::lower_case(text::trim(stem.substr(0, stem.find('.'))));
  const bool is_port = word.size() == 4 && (word.starts_with("com") || word.starts_with("lpt")) &&
                       text::whole_number<int>(word.substr(3));
  return is_port || word == "con" || word == "prn" || word == "aux" || word == "nul";
}

std::string free_name(const std::string& wish, const std::vector<std::string>& names) {
  std::set<std::string> taken;
  for (const std::string& name : names) taken.insert(look_of(name));
  const std::string stem = safe_stem(wish);
  std::string name = stem;
  for (int copy = 2; taken.contains(look_of(name)); ++copy) {
    const std::string number = ' ' + std::to_string(copy);
    name =
        text::clean_line(stem, text::kMaxNameCharacters - number.size(), text::kMaxNameBytes - number.size()) + number;
  }
  return name;
}

}  // namespace

std::string safe_stem(const std::string& wish) {
  std::string stem = wish.ends_with(kEnding) ? wish.substr(0, wish.size() - kEnding.size()) : wish;
  for (char& letter : stem) {
    if (std::string_view(R"(/\:*?"<>|)").find(letter) != std::string_view::npos) letter = '-';
  }
  stem = text::clean_name(stem);
  stem = text::clean_name(stem.erase(0, stem.find_first_not_of(". ")), tr("My maze"));
  return is_a_device_on_windows(stem) ? '_' + stem : stem;
}

Storage& MyMazes::writable_storage() {
  if (!profile_.is_writable()) throw InputError(msg("there is no place to keep mazes in; export it instead"));
  return profile_.storage();
}

std::vector<std::string> MyMazes::names() const {
  std::vector<std::string> names;
  for (const Storage::File& file : profile_.storage().list(kFolder)) {
    if (file.name.ends_with(kEnding)) names.push_back(file.name.substr(0, file.name.size() - kEnding.size()));
  }
  sort_stably(names, std::less<>(), text::lower_case);
  return names;
}

std::string MyMazes::read(const std::string& name) const {
  auto bytes = profile_.storage().read(file_of(name), maze::kMaxMazeFileBytes);
  if (!bytes) throw InputError(msg("the maze {name} is no longer there", name));
  return std::move(*bytes);
}

bool MyMazes::has_changed(const std::string& name, std::string_view file) const {
  const auto bytes = profile_.storage().read(file_of(name), maze::kMaxMazeFileBytes);
  return bytes && *bytes != file;
}

std::string MyMazes::add(const std::string& wish, std::string_view file) {
  const std::vector<std::string> present = names();
  if (present.size() >= kMost) throw InputError(msg("My mazes is full, at 1,000 mazes; delete some first"));
  std::string name = free_name(wish, present);
  writable_storage().write(file_of(name), file);
  return name;
}

std::string MyMazes::keep(const std::string& wish, std::string_view file) {
  for (const Storage::File& each : profile_.storage().list(kFolder)) {
    if (each.bytes != file.size() || !each.name.ends_with(kEnding)) continue;
    std::string name = each.name.substr(0, each.name.size() - kEnding.size());
    if (read(name) == file) return name;
  }
  return add(wish, file);
}

std::string MyMazes::rename(const std::string& name, const std::string& wish) {
  std::vector<std::string> others = names();
  std::erase(others, name);
  std::string fresh = free_name(wish, others);
  if (fresh != name && !writable_storage().rename(file_of(name), file_of(fresh)))
    throw InputError(msg("cannot rename {file}", profile_.storage().path_of(file_of(name))));
  return fresh;
}

void MyMazes::remove(const std::string& name) { writable_storage().remove(file_of(name)); }

void MyMazes::save(const std::string& name, std::string_view file) {
  writable_storage().write_hastily(file_of(name), file);
}

void MyMazes::make_last(const std::string& name) { writable_storage().write(file_of(name), read(name)); }

}  // namespace mazechase::view
