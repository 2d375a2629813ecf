// A language's catalogue, and which language a reader gets.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/message.hpp"

namespace mazechase::lang {

inline constexpr std::string_view kEnglish = "en";

struct LanguageName {
  std::string_view code;  // as in assets/lang: "pt_BR"
  std::string_view name;  // in that language
};

// English, and then one for each catalogue.
std::span<const LanguageName> languages();
// The code for the first wish that can be met, by its region too if possible. Empty if none can. A wish is written in
// any usual way: "pt-BR", "pt_BR.UTF-8", "zh-Hans".
std::string_view first_on_offer(const std::vector<std::string>& wishes);

class Language : public Translator {
 public:
  Language();
  // `catalogue` is a compiled one, as msgfmt writes it. Throws InputError.
  Language(std::string_view code, std::string_view catalogue);
  ~Language() override;

  [[nodiscard]] const std::string& code() const { return code_; }
  // For the web: "pt-BR".
  [[nodiscard]] std::string tag() const;
  [[nodiscard]] const char* find(const Term& term, std::int64_t count) const override;

 private:
  struct Catalogue;

  std::string code_{kEnglish};
  std::unique_ptr<const Catalogue> catalogue_;
};

// That of whoever this thread is writing for: English, unless a Reader says otherwise.
const Language& current();

// While it lasts, this thread writes in that language. Other threads, and so the logs, are not touched.
class Reader {
 public:
  explicit Reader(const Language& language);
  ~Reader();
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;

 private:
  const Language* before_;
};

}  // namespace mazechase::lang
