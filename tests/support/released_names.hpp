#pragma once

#include <map>
#include <sstream>

#include "tests/support/scratch.hpp"

namespace mazechase::test {

// Each names.txt in tests/golden has lines of "PLACE: NAME NAME...". These are the places that start with `prefix`.
inline std::map<std::string, std::vector<std::string>> released_names(std::string_view prefix) {
  std::map<std::string, std::vector<std::string>> names;
  std::istringstream file(contents(source_path("tests/golden/names.txt")) +
                          contents(source_path("tests/golden/1.1/names.txt")) +
                          contents(source_path("tests/golden/2.0/names.txt")));
  for (std::string place, line; std::getline(file, place, ':') && std::getline(file, line);) {
    std::istringstream words(line);
    for (std::string name; place.starts_with(prefix) && words >> name;) names[place].push_back(name);
  }
  return names;
}

}  // namespace mazechase::test
