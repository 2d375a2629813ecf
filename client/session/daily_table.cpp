#include "client/session/daily_table.hpp"

#include <rapidjson/reader.h>

#include "common/base/ranges.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

// By events, since RapidJSON's document does not compile with newer compilers. The names are RapidJSON's.
// NOLINTBEGIN(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)
struct RunsReader : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, RunsReader> {
  static constexpr int kDepthOfARun = 2;

  // Any value that is not named below. The list holds only runs.
  [[nodiscard]] bool Default() const { return depth > 1 || !is_in_runs; }
  bool Key(const char* text, rapidjson::SizeType size, bool /*is_a_copy*/) {
    key.assign(text, size);
    if (depth == 1) is_in_runs = key == "runs";
    return true;
  }
  bool StartArray() {
    if (depth == 1 && is_in_runs) table.emplace();
    return true;
  }
  static bool EndArray(rapidjson::SizeType /*elements*/) { return true; }
  bool StartObject() {
    if (++depth == kDepthOfARun) {
      run = {};
      has_score = false;
    }
    return true;
  }
  bool EndObject(rapidjson::SizeType /*members*/) {
    if (depth-- != kDepthOfARun || !is_in_runs || !table) return true;
    table->runs.push_back(run);
    return has_score;
  }
  bool Uint(unsigned number) {
    if (depth != kDepthOfARun || key != "score") return Default();
    run.score = number;
    has_score = true;
    return true;
  }
  bool String(const char* text, rapidjson::SizeType size, bool /*is_a_copy*/) {
    if (depth != kDepthOfARun) return Default();
    if (key == "name") run.name = text::clean_name({text, size});
    if (key == "player") run.player.assign(text, size);
    if (key == "replay") run.replay.assign(text, size);
    return true;
  }

  std::optional<DailyTable> table;
  DailyTable::Run run;
  std::string key;
  int depth = 0;  // of objects
  bool is_in_runs = false;
  bool has_score = false;
};
// NOLINTEND(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)

}  // namespace

std::optional<DailyTable> DailyTable::read(std::string_view json) {
  RunsReader runs;
  rapidjson::MemoryStream stream(json.data(), json.size());
  const bool is_whole = !rapidjson::Reader().Parse<rapidjson::kParseIterativeFlag>(stream, runs).IsError();
  return is_whole ? runs.table : std::nullopt;
}

void DailyTable::enter(const Run& run) {
  const std::size_t place = place_of(run.player);
  if (run.score == 0 || (place < runs.size() && runs[place].score >= run.score)) return;
  std::erase_if(runs, [&](const Run& other) { return other.player == run.player; });
  runs.insert(ranges::find_if(runs, [&](const Run& other) { return other.score < run.score; }), run);
}

std::size_t DailyTable::place_of(const std::string& player) const {
  return static_cast<std::size_t>(ranges::find(runs, player, &Run::player) - runs.begin());
}

const DailyTable::Run* DailyTable::just_above(const std::string& player) const {
  const std::size_t place = place_of(player);
  return place == 0 ? nullptr : &runs[place - 1];
}

}  // namespace mazechase::view
