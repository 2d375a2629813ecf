#include "common/catalogues/catalogues.hpp"

#include <deque>

#include "built_in_catalogues.hpp"
#include "common/base/ranges.hpp"

namespace mazechase::lang {

namespace {

std::deque<Language> read_catalogues() {
  std::deque<Language> all(1);
  for (const EmbeddedFile& file : kBuiltInCatalogues) all.emplace_back(file.name, file.bytes);
  return all;
}

}  // namespace

const Language& built_in_language(const std::vector<std::string>& wishes) {
  static const std::deque<Language> kAll = read_catalogues();
  const auto found = ranges::find(kAll, first_on_offer(wishes), &Language::code);
  return found == kAll.end() ? kAll.front() : *found;
}

}  // namespace mazechase::lang
