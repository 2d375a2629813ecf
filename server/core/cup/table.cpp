#include "server/core/cup/table.hpp"

#include <tuple>

#include "common/base/ranges.hpp"
#include "common/base/sorting.hpp"

namespace mazechase::server {
namespace {

constexpr int kMostPoints = 10;
constexpr int kLeastPoints = 2;
constexpr int kMeanPoints = (kMostPoints + kLeastPoints) / 2;

int rounded(int dividend, int divisor) { return (2 * dividend + divisor) / (2 * divisor); }

// By the share of its rivals that it beat, where a tie is half.
int points_for(const wire::Result::Player& player, const wire::Result& result) {
  int halves = 0;
  int rivals = 0;
  for (const wire::Result::Player& other : result.players) {
    if (other.sides_with(player)) continue;
    ++rivals;
    halves += other.place > player.place ? 2 : other.place == player.place ? 1 : 0;
  }
  return rivals == 0 ? kMeanPoints : kLeastPoints + rounded((kMostPoints - kLeastPoints) * halves, 2 * rivals);
}

// As if it had played one middling game more, so that a single win is not paid out again and again.
int points_for_waiting(const CupRecord& record) {
  return rounded(record.place_points + kMeanPoints, record.played + 1);
}

auto merit_of(const CupRecord& record) { return std::tuple(record.points, record.wins, record.gained, record.score); }

}  // namespace

void CupTable::meet(const std::vector<Entrant>& present) {
  const auto id_of = [](const CupRecord& record) { return record.who.id; };
  const auto has_gone = [&](const CupRecord& record) {
    return ranges::count(present, record.who.id, &Entrant::id) == 0;
  };
  // Someone who only looked in leaves no trace.
  std::erase_if(records,
                [&](const CupRecord& record) { return record.played + record.gained == 0 && has_gone(record); });
  for (const Entrant& entrant : present) {
    if (const auto known = ranges::find(records, entrant.id, id_of); known != records.end()) {
      known->who = entrant;
      continue;
    }
    if (records.size() == wire::kMaxCupPlayers) {
      const auto claim = [&](const CupRecord& record) { return std::pair(!has_gone(record), record.points); };
      records.erase(ranges::min_element(records, std::less<>(), claim));
    }
    records.push_back({.who = entrant, .points = games * (kMeanPoints - 1)});
  }
}

void CupTable::add(const wire::Result& result, const std::set<wire::PlayerId>& away,
                   const std::set<wire::PlayerId>& waiting, int weight) {
  const std::vector<wire::CupReport::Standing> before = standings();
  for (CupRecord& record : records) {
    const wire::PlayerId id = record.who.id;
    record.place_before = games == 0 ? 0 : ranges::find(before, id, &wire::CupReport::Standing::id)->place;
    record.gained = waiting.contains(id) ? weight * points_for_waiting(record) : 0;
    if (const wire::Result::Player* const player = result.find(id)) {
      const bool counts = !player->left && !away.contains(id);
      const int points = counts ? points_for(*player, result) : 0;
      record.gained = weight * points;
      ++record.played;
      record.place_points += points;
      record.wins += counts && player->place == 1 ? 1 : 0;
      record.score += player->points;
    }
    record.points += record.gained;
  }
  ++games;
}

std::vector<wire::CupReport::Standing> CupTable::standings() const {
  std::vector<wire::CupReport::Standing> all;
  for (const CupRecord& record : records) {
    const auto ahead =
        ranges::count_if(records, [&](const CupRecord& other) { return merit_of(other) > merit_of(record); });
    const Entrant& who = record.who;
    all.push_back({who.id, who.name, who.seat, who.outfit, 1 + static_cast<int>(ahead), record.place_before,
                   record.points, record.gained, record.played});
  }
  sort_stably(all, std::less<>(), &wire::CupReport::Standing::place);
  return all;
}

}  // namespace mazechase::server
