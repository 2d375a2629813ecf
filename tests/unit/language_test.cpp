// Sentences, numbers and dates in the reader's language.
#include <gmock/gmock.h>

#include <thread>

#include <regex>
#include "common/base/input_error.hpp"
#include "common/catalogues/catalogues.hpp"
#include "common/lang/tr.hpp"
#include "common/protocol/score_tables.hpp"
#include "common/protocol/words/words.hpp"
#include "tests/support/scratch.hpp"

namespace mazechase::test {
namespace {

class OneTranslation final : public Translator {
 public:
  explicit OneTranslation(const char* translation) : translation_(translation) {}

 private:
  [[nodiscard]] const char* find(const Term& /*term*/, std::int64_t /*count*/) const override { return translation_; }

  const char* translation_;
};

std::string in_language(const char* code, const Message& message) {
  return message.in(lang::built_in_language({code}));
}

TEST(Language, ATranslationMayMoveItsPlaceholdersAndABadOneGivesWayToTheEnglish) {
  const Message fall = msg("{culprit} ate {victim}", std::string("Ann"), std::string("Ben"));
  EXPECT_EQ(fall.in(OneTranslation("{victim} ← {culprit}, {victim}")), "Ben ← Ann, Ben");
  for (const char* const bad : {"{nobody} x", "{", "{culprit", "{}", "{0}", "{culprit:99999999999}", "{{culprit}}"})
    EXPECT_EQ(fall.in(OneTranslation(bad)), "Ann ate Ben") << bad;
  EXPECT_EQ(fall.in(OneTranslation("%s%n")), "%s%n");
  EXPECT_EQ(Message(term("{one} {two}"), {1}).english(), "{one} {two}");
}

TEST(Language, ANameIsNeverTakenForAPlaceholder) {
  EXPECT_EQ(msg("{culprit} ate {victim}", std::string("{victim}"), std::string("{")).english(), "{victim} ate {");
}

TEST(Language, AMissingEntryIsInEnglish) {
  EXPECT_EQ(in_language("ru", msg_n("{count} yak", "{count} yaks", 1)), "1 yak");
  EXPECT_EQ(in_language("ru", msg_n("{count} yak", "{count} yaks", 21)), "21 yaks");
}

TEST(Language, PluralsFollowTheLanguage) {
  const auto lives = [](const char* code, int count) {
    return in_language(code, msg_n("{count} life", "{count} lives", count));
  };
  EXPECT_EQ(lives("ru", 21), "21 жизнь");
  EXPECT_EQ(lives("ru", 3), "3 жизни");
  EXPECT_EQ(lives("ru", 11), "11 жизней");
  EXPECT_EQ(lives("fr", 0), "0 vie");
  EXPECT_EQ(lives("es", 0), "0 vidas");
}

TEST(Language, NumbersAndDatesFollowTheLanguage) {
  EXPECT_EQ(in_language("en", 1'234'567), "1,234,567");
  EXPECT_EQ(in_language("en", -100'000), "-100,000");
  EXPECT_EQ(in_language("en", 999), "999");
  EXPECT_EQ(in_language("de", 1'004'567), "1.004.567");
  EXPECT_EQ(in_language("fr", 12'400), "12\u00a0400");
  EXPECT_EQ(in_language("es", 1200), "1200");
  const lang::Reader german(lang::built_in_language({"de"}));
  EXPECT_EQ(date_in_words("2027-01-31"), "31.01.2027");
  EXPECT_EQ(date_in_words("?"), "?");
  EXPECT_EQ(month_in_words(2027, 3), "März 2027");
}

TEST(Language, TheFirstWishThatCanBeMetCounts) {
  EXPECT_EQ(lang::first_on_offer({"", "tlh", "de-AT", "fr"}), "de");
  EXPECT_EQ(lang::first_on_offer({"en-GB", "de"}), "en");
  for (const char* const wish : {"pt", "pt-PT", "PT_br.UTF-8"})
    EXPECT_EQ(lang::first_on_offer({wish}), "pt_BR") << wish;
  EXPECT_EQ(lang::first_on_offer({"zh-Hans-SG"}), "zh_CN");
  EXPECT_EQ(lang::first_on_offer({"C", "*", "-", "den"}), "");
  EXPECT_EQ(lang::built_in_language({"tlh"}).code(), "en");
}

TEST(Language, AReaderTouchesNoOtherThreadAndNoLog) {
  {
    const lang::Reader reader(lang::built_in_language({"de"}));
    std::string elsewhere;
    std::thread([&] { elsewhere = tr("Settings"); }).join();
    EXPECT_EQ(tr("Settings"), "Optionen");
    EXPECT_EQ(elsewhere, "Settings");

    const InputError error(msg("the host is missing"));
    EXPECT_STREQ(error.what(), "the host is missing");
    EXPECT_NE(translated(error.message()), error.what());
    EXPECT_EQ(wire::refusal("server_full").text, "The server is full.");
  }
  EXPECT_EQ(tr("Settings"), "Settings");
}

TEST(Language, ACauseBecomesASentenceInAnyScript) {
  EXPECT_EQ(as_sentence(std::string("нет хоста")), "Нет хоста.");
  EXPECT_EQ(as_sentence(std::string("a.mcr is cut short")), "a.mcr is cut short.");
  const lang::Reader reader(lang::built_in_language({"ja"}));
  EXPECT_EQ(as_sentence(std::string("ない")), "ない。");
  EXPECT_EQ(as_sentence(std::string("ない。")), "ない。");
}

TEST(Language, AStoredVariantIsPutIntoWords) {
  const std::string stored = "grid 3f9a1c, kiln, rich-dots, team of 3, 4 players, 1 bot, 2 hard bots, short, daily run";
  EXPECT_EQ(wire::variant_in_words(stored),
            "grid 3f9a1c · Kiln · Rich dots · team of 3 · 4 players · 1 bot · 2 hard bots · short · daily run");
  const lang::Reader reader(lang::built_in_language({"ru"}));
  // On Windows, GoogleTest's own patterns have no ranges.
  const std::string russian = wire::variant_in_words(stored);
  EXPECT_FALSE(std::regex_search(russian, std::regex("[a-z][a-z]"))) << russian;
}

TEST(Language, EveryLanguageHasItsCatalogueAndWhatIsNoneIsRefused) {
  EXPECT_GE(lang::languages().size(), 8);
  for (const lang::LanguageName& language : lang::languages())
    EXPECT_EQ(lang::built_in_language({std::string(language.code)}).code(), language.code);
  EXPECT_THROW(lang::Language("de", "<html>Log in to this network</html>"), InputError);
}

}  // namespace
}  // namespace mazechase::test
