// Who has how many of a cup's points.
#pragma once

#include <set>

#include "common/protocol/evening.hpp"

namespace mazechase::server {

struct Entrant {
  wire::PlayerId id{};
  std::string name;
  sim::Seat seat{};
  wire::Outfit outfit{};
};

struct CupRecord {
  Entrant who;
  int points = 0;
  int gained = 0;
  int place_before = 0;
  // Of the games that it has played.
  int played = 0;
  int place_points = 0;  // without any doubling
  int wins = 0;
  std::uint32_t score = 0;
};

struct CupTable {
  // A latecomer starts with a little under the mean for each game so far. Those who are `present` keep their line
  // when the table is full.
  void meet(const std::vector<Entrant>& present);

  // The winners earn 10 and the last 2, times `weight`. Those who left, or for whom a stand-in mostly played, earn
  // nothing. Those who were `waiting` for a seat earn about their own mean, so that sitting out costs them no place.
  void add(const wire::Result& result, const std::set<wire::PlayerId>& away, const std::set<wire::PlayerId>& waiting,
           int weight);

  // Ties go to whoever won more games, then did better in the last, then scored more in all.
  [[nodiscard]] std::vector<wire::CupReport::Standing> standings() const;

  std::vector<CupRecord> records;
  int games = 0;
};

}  // namespace mazechase::server
