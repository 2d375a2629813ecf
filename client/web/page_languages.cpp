#include "client/web/page_languages.hpp"

#include "common/base/input_error.hpp"
#include "common/text/text.hpp"

namespace mazechase::web {

const lang::Language& PageLanguages::language(const std::string& chosen) {
  if (chosen_ != chosen) want(chosen);
  if (download_) follow_download();
  return *present_;
}

// Picking the same one again is how a failed download is tried again.
void PageLanguages::note_choice(const std::string& chosen) {
  script_.call<void>("noteChoice", chosen);
  chosen_.reset();
}

void PageLanguages::want(const std::string& chosen) {
  chosen_ = chosen;
  std::vector<std::string> wishes = text::split(script_.call<std::string>("preferred"), ",");
  wishes.insert(wishes.begin(), {script_["insisted"].as<std::string>(), chosen});
  wanted_ = lang::first_on_offer(wishes);
  download_.reset();
  if (wanted_.empty() || wanted_ == lang::kEnglish) return use(english_);
  if (const auto known = fetched_.find(wanted_); known != fetched_.end()) return use(known->second);
  download_ = script_.call<Script>("fetch", wanted_);
}

void PageLanguages::follow_download() {
  const Script progress = download_.value();
  has_failed_ = !progress["failure"].as<std::string>().empty();
  if (!has_failed_ && progress["body"].isNull()) return;
  download_.reset();
  try {
    if (!has_failed_) use(fetched_.try_emplace(wanted_, wanted_, progress["body"].as<std::string>()).first->second);
  } catch (const InputError&) {
    has_failed_ = true;  // such as a portal's own page
  }
}

void PageLanguages::use(const lang::Language& language) {
  present_ = &language;
  script_.call<void>("show", language.tag());
}

}  // namespace mazechase::web
