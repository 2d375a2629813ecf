// The page's language. Its catalogue is fetched when it is first wanted, by page/languages.ts.
#pragma once

#include <map>
#include <optional>

#include "client/web/script.hpp"
#include "common/lang/language.hpp"

namespace mazechase::web {

class PageLanguages {
 public:
  explicit PageLanguages(Script script) : script_(std::move(script)) {}

  const lang::Language& language(const std::string& chosen);
  void note_choice(const std::string& chosen);
  // Once, after a download has failed.
  bool take_failure() { return std::exchange(has_failed_, false); }

 private:
  void want(const std::string& chosen);
  void follow_download();
  void use(const lang::Language& language);

  Script script_;
  std::optional<std::string> chosen_;
  std::string wanted_;
  std::optional<Script> download_;
  bool has_failed_ = false;
  // None is let go of, since a frame may still be using it.
  std::map<std::string, lang::Language> fetched_;
  lang::Language english_;
  const lang::Language* present_ = &english_;
};

}  // namespace mazechase::web
