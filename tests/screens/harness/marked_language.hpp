// A made-up language in which every entry of the template has other letters. Latin ones on the screen have bypassed it.
#pragma once

#include <map>

#include "common/lang/language.hpp"
#include "tests/support/scratch.hpp"

namespace mazechase::test {

class MarkedLanguage final : public lang::Language {
 public:
  static std::string marked(std::string_view english) {
    std::string text;
    bool is_in_a_placeholder = false;
    for (const char letter : english) {
      is_in_a_placeholder = letter == '{' || (is_in_a_placeholder && letter != '}');
      const bool is_latin = !is_in_a_placeholder && std::isalpha(static_cast<unsigned char>(letter)) != 0;
      text +=
          is_latin ? std::string{'\xd0', static_cast<char>(0x90 + std::tolower(letter) - 'a')} : std::string{letter};
    }
    return text;
  }

  [[nodiscard]] const char* find(const Term& term, std::int64_t /*count*/) const override {
    const std::string context = term.context != nullptr ? "msgctxt \"" + std::string(term.context) + "\"\n" : "";
    const auto [entry, is_new] = known_.try_emplace(context + "msgid \"" + term.english + "\"\n");
    if (is_new && template_.find(entry->first) != std::string::npos)
      entry->second = marked(term.plural != nullptr ? term.plural : term.english);
    return entry->second.empty() ? nullptr : entry->second.c_str();
  }

 private:
  std::string template_ = contents(source_path("assets/lang/mazechase.pot"));
  mutable std::map<std::string, std::string> known_;
};

}  // namespace mazechase::test
