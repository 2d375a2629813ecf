#include "common/lang/language.hpp"

#include <algorithm>
#include <boost/locale/gnu_gettext.hpp>
#include <limits>
#include <locale>
#include <utility>

#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/text/text.hpp"
#include "language_names.hpp"

namespace mazechase::lang {

namespace {

thread_local const Language* readers_language = nullptr;

std::vector<std::string> subtags_of(std::string_view code) { return text::split(text::lower_case(code), "-_.@"); }

boost::locale::message_format<char>* read_catalogue(std::string_view bytes) try {
  boost::locale::gnu_gettext::messages_info source;
  source.encoding = "UTF-8";
  source.domains.emplace_back("mazechase");
  source.paths.emplace_back();
  source.callback = [bytes](const std::string& /*file*/, const std::string& /*encoding*/) {
    return std::vector<char>(bytes.begin(), bytes.end());
  };
  return boost::locale::gnu_gettext::create_messages_facet<char>(source);
} catch (const std::runtime_error& error) {
  throw InputError(std::string("that catalogue cannot be read: ") + error.what());
}

}  // namespace

std::span<const LanguageName> languages() { return kLanguageNames; }

std::string_view first_on_offer(const std::vector<std::string>& wishes) {
  for (const std::string& wish : wishes) {
    const std::vector<std::string> wanted = subtags_of(wish);
    std::string_view nearest;
    for (const LanguageName& language : languages()) {
      const std::vector<std::string> offered = subtags_of(language.code);
      if (wanted.empty() || wanted.front() != offered.front()) continue;
      const bool has_the_region = offered.size() > 1 && ranges::count(wanted, offered[1]) > 0;
      if (has_the_region || nearest.empty()) nearest = language.code;
    }
    if (!nearest.empty()) return nearest;
  }
  return {};
}

struct Language::Catalogue {
  explicit Catalogue(std::string_view bytes)
      : messages(read_catalogue(bytes)), owner(std::locale::classic(), messages) {}

  boost::locale::message_format<char>* messages;
  std::locale owner;  // only a locale may delete a facet
};

Language::Language() = default;
Language::~Language() = default;

Language::Language(std::string_view code, std::string_view catalogue)
    : code_(code), catalogue_(std::make_unique<Catalogue>(catalogue)) {}

std::string Language::tag() const {
  std::string tag = code_;
  ranges::replace(tag, '_', '-');
  return tag;
}

const char* Language::find(const Term& term, std::int64_t count) const {
  if (!catalogue_) return nullptr;
  if (term.plural == nullptr) return catalogue_->messages->get(0, term.context, term.english);
  const auto most = static_cast<int>(std::clamp<std::int64_t>(count, 0, std::numeric_limits<int>::max()));
  return catalogue_->messages->get(0, term.context, term.english, most);
}

const Language& current() {
  static const Language kUntranslated;
  return readers_language != nullptr ? *readers_language : kUntranslated;
}

Reader::Reader(const Language& language) : before_(std::exchange(readers_language, &language)) {}

Reader::~Reader() { readers_language = before_; }

}  // namespace mazechase::lang
