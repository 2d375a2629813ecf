#pragma once

#include "client/profile/profile.hpp"

namespace mazechase::view {

// The player's mazes: ordinary maze files in one folder, each named after its maze. All throw InputError.
class MyMazes {
 public:
  static constexpr std::size_t kMost = 1000;

  explicit MyMazes(Profile& profile) : profile_(profile) {}

  // In the order of the alphabet.
  [[nodiscard]] std::vector<std::string> names() const;
  [[nodiscard]] std::string read(const std::string& name) const;
  // Whether it is there, and is no longer that file.
  [[nodiscard]] bool has_changed(const std::string& name, std::string_view file) const;

  // Under the wished name, or the nearest that is free and can be a file's. Returns that name.
  std::string add(const std::string& wish, std::string_view file);
  // The same, unless that very file is here already.
  std::string keep(const std::string& wish, std::string_view file);
  std::string rename(const std::string& name, const std::string& wish);
  void remove(const std::string& name);

  // Quick enough for each stroke. A power cut may yet undo it, until make_last().
  void save(const std::string& name, std::string_view file);
  void make_last(const std::string& name);

 private:
  Storage& writable_storage();

  Profile& profile_;
};

// A name that any system allows for a file, and that is as near to the wish as can be.
std::string safe_stem(const std::string& wish);

}  // namespace mazechase::view
