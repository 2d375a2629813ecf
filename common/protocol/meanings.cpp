#include "common/protocol/meanings.hpp"

#include <array>
#include <span>
#include "common/base/ranges.hpp"
#include "common/maze/daily.hpp"
#include "common/sim/catalog.hpp"
#include "common/text/wording.hpp"

namespace mazechase::wire {
namespace {

struct Meaning {
  std::string_view name;
  std::string_view title;
  std::string_view explanation;
};

constexpr std::array kGames{Meaning{"coop", "Survival"}, Meaning{"versus", "Versus"}, Meaning{"hunt", "Hunt"},
                            Meaning{"knockout", "Knockout"}, Meaning{"rush", "Rush"}};

constexpr std::array kRuleSets{
    Meaning{"brawl", "With items", "Short rounds with items, loot and second chances."},
    Meaning{"party", "No items", "Short rounds, one pellet at a time, and hunts in the dark."},
    Meaning{"arcade", "Faster each level", "Pellets, fruit, and levels that get faster."},
    Meaning{"classic", "No pellets", "No pellets and simple ghosts. Clear one maze to win."},
    Meaning{"scatter", "One speed", "One speed, with ghosts that chase and retreat in turn."}};

constexpr std::array kTwists{Meaning{"turbo", "Turbo", "Everyone runs a third faster."},
                             Meaning{"slow", "Slow", "Everyone runs a third slower, so there is time to think."},
                             Meaning{"pellet-rain", "Pellet rain", "Pellets come about three times as often."},
                             Meaning{"item-storm", "Item storm", "Items come about three times as often."},
                             Meaning{"no-items", "No items", "No items come at all."},
                             Meaning{"bounty", "Bounty", "Whoever leads spills far more loot."},
                             Meaning{"lights-on", "Lights on", "The hunters see the whole maze."},
                             Meaning{"quick-start", "Quick start", "You speed up twice as soon."},
                             Meaning{"chasers", "Chasers", "Every ghost comes straight for you."},
                             Meaning{"rich-dots", "Rich dots", "Dots pay double."},
                             Meaning{"soft-falls", "Soft falls", "A fall costs you hardly any speed."},
                             Meaning{"big-crowns", "Big crowns", "A crown pays four times as much."},
                             Meaning{"ambush", "Ambush", "Every ghost tries to cut you off."},
                             Meaning{"ghost-feast", "Ghost feast", "Ghosts pay double."},
                             Meaning{"overdrive", "Overdrive", "Everything gets much faster than usual."}};

// One from a later server has only its name.
std::string look_up(std::span<const Meaning> table, std::string_view name, std::string_view Meaning::*part) {
  const auto row = ranges::find(table, name, &Meaning::name);
  return row == table.end() ? text::capitalised(name) : std::string((*row).*part);
}

}  // namespace

std::string title_of_game(std::string_view mode) { return look_up(kGames, mode, &Meaning::title); }

std::string meaning_of_rules(std::string_view rules) { return look_up(kRuleSets, rules, &Meaning::title); }
std::string explanation_of_rules(std::string_view rules) { return look_up(kRuleSets, rules, &Meaning::explanation); }

std::string meaning_of_course(std::string_view course) {
  if (course == sim::kCircuitName) return "Mazes to suit the crowd";
  if (maze::is_daily_name(course)) return "Maze of " + maze::date_of(course);
  return course == sim::kTourName ? "Four mazes in turn" : text::capitalised(course);
}

std::string title_of_twist(std::string_view twist) { return look_up(kTwists, twist, &Meaning::title); }
std::string explanation_of_twist(std::string_view twist) { return look_up(kTwists, twist, &Meaning::explanation); }

std::string title_of_value(std::string_view value) {
  std::string words = text::capitalised(value);
  ranges::replace(words, '_', ' ');
  return words;
}

}  // namespace mazechase::wire
