#include "client/session/daily_table.hpp"

#include <rapidjson/document.h>

#include "common/base/ranges.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

const rapidjson::Value& member_of(const rapidjson::Value& object, const char* key) {
  static const rapidjson::Value kNull;
  return object.IsObject() && object.HasMember(key) ? object[key] : kNull;
}

std::string text_in(const rapidjson::Value& object, const char* key) {
  const rapidjson::Value& value = member_of(object, key);
  return value.IsString() ? value.GetString() : "";
}

}  // namespace

std::optional<DailyTable> DailyTable::read(std::string_view json) {
  rapidjson::Document document;
  document.Parse<rapidjson::kParseIterativeFlag>(std::string(json).c_str());
  const rapidjson::Value& runs = member_of(document, "runs");
  if (!runs.IsArray()) return std::nullopt;
  DailyTable table;
  for (const rapidjson::Value& run : runs.GetArray()) {
    const rapidjson::Value& score = member_of(run, "score");
    if (!score.IsUint()) return std::nullopt;
    table.runs.push_back(
        {text::clean_name(text_in(run, "name")), score.GetUint(), text_in(run, "player"), text_in(run, "replay")});
  }
  return table;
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
