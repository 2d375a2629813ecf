#include "common/protocol/words/meanings.hpp"

#include <array>
#include <span>
#include "common/base/ranges.hpp"
#include "common/lang/tr.hpp"
#include "common/maze/daily.hpp"
#include "common/sim/rules/catalog.hpp"
#include "common/text/text.hpp"

namespace mazechase::wire {
namespace {

struct Meaning {
  std::string_view name;
  Term title;
  Term explanation;
};

constexpr std::array kGames{
    Meaning{"coop", term_in("a kind of game", "Survival")}, Meaning{"versus", term_in("a kind of game", "Versus")},
    Meaning{"hunt", term_in("a kind of game", "Hunt")}, Meaning{"knockout", term_in("a kind of game", "Knockout")},
    Meaning{"rush", term_in("a kind of game", "Rush")}};

constexpr std::array kRuleSets{Meaning{"brawl", term_in("a rule set, in short", "With items"),
                                       term("Short rounds with items, loot and second chances.")},
                               Meaning{"party", term_in("a rule set, in short", "No items"),
                                       term("Short rounds, one pellet at a time, and hunts in the dark.")},
                               Meaning{"arcade", term_in("a rule set, in short", "Faster each level"),
                                       term("Pellets, fruit, and levels that get faster.")},
                               Meaning{"classic", term_in("a rule set, in short", "No pellets"),
                                       term("No pellets and simple ghosts. Clear one maze to win.")},
                               Meaning{"scatter", term_in("a rule set, in short", "One speed"),
                                       term("One speed, with ghosts that chase and retreat in turn.")}};

constexpr std::array kTwists{
    Meaning{"turbo", term_in("a twist of the rules", "Turbo"), term("Everyone runs a third faster.")},
    Meaning{"slow", term_in("a twist of the rules", "Slow"),
            term("Everyone runs a third slower, so there is time to think.")},
    Meaning{"pellet-rain", term_in("a twist of the rules", "Pellet rain"),
            term("Pellets come about three times as often.")},
    Meaning{"item-storm", term_in("a twist of the rules", "Item storm"),
            term("Items come about three times as often.")},
    Meaning{"no-items", term_in("a twist of the rules", "No items"), term("No items come at all.")},
    Meaning{"bounty", term_in("a twist of the rules", "Bounty"), term("Whoever leads spills far more loot.")},
    Meaning{"lights-on", term_in("a twist of the rules", "Lights on"), term("The hunters see the whole maze.")},
    Meaning{"quick-start", term_in("a twist of the rules", "Quick start"), term("You speed up twice as soon.")},
    Meaning{"chasers", term_in("a twist of the rules", "Chasers"), term("Every ghost comes straight for you.")},
    Meaning{"rich-dots", term_in("a twist of the rules", "Rich dots"), term("Dots pay double.")},
    Meaning{"soft-falls", term_in("a twist of the rules", "Soft falls"), term("A fall costs you hardly any speed.")},
    Meaning{"big-crowns", term_in("a twist of the rules", "Big crowns"), term("A crown pays four times as much.")},
    Meaning{"ambush", term_in("a twist of the rules", "Ambush"), term("Every ghost tries to cut you off.")},
    Meaning{"ghost-feast", term_in("a twist of the rules", "Ghost feast"), term("Ghosts pay double.")},
    Meaning{"overdrive", term_in("a twist of the rules", "Overdrive"),
            term("Everything gets much faster than usual.")}};

constexpr std::array kRuleSetNames{Meaning{"brawl", term_in("a rule set's name", "Brawl")},
                                   Meaning{"party", term_in("a rule set's name", "Party")},
                                   Meaning{"arcade", term_in("a rule set's name", "Arcade")},
                                   Meaning{"classic", term_in("a rule set's name", "Classic")},
                                   Meaning{"scatter", term_in("a rule set's name", "Scatter")}};

constexpr std::array kMazeNames{
    Meaning{"atrium", term_in("a maze's name", "Atrium")},   Meaning{"bazaar", term_in("a maze's name", "Bazaar")},
    Meaning{"burrow", term_in("a maze's name", "Burrow")},   Meaning{"citadel", term_in("a maze's name", "Citadel")},
    Meaning{"foundry", term_in("a maze's name", "Foundry")}, Meaning{"garden", term_in("a maze's name", "Garden")},
    Meaning{"harbour", term_in("a maze's name", "Harbour")}, Meaning{"kiln", term_in("a maze's name", "Kiln")},
    Meaning{"lantern", term_in("a maze's name", "Lantern")}, Meaning{"meadow", term_in("a maze's name", "Meadow")},
    Meaning{"orchard", term_in("a maze's name", "Orchard")}, Meaning{"plaza", term_in("a maze's name", "Plaza")},
    Meaning{"rampart", term_in("a maze's name", "Rampart")}, Meaning{"terrace", term_in("a maze's name", "Terrace")},
    Meaning{"thimble", term_in("a maze's name", "Thimble")}, Meaning{"tour", term_in("a maze's name", "Tour")},
    Meaning{"circuit", term_in("a maze's name", "Circuit")}};

// One from a later server has only its name.
std::string look_up(std::span<const Meaning> table, std::string_view name, Term Meaning::*part) {
  const auto row = ranges::find(table, name, &Meaning::name);
  return row == table.end() ? text::capitalised(name) : translated((*row).*part);
}

}  // namespace

std::string title_of_game(std::string_view mode) { return look_up(kGames, mode, &Meaning::title); }

std::string meaning_of_rules(std::string_view rules) { return look_up(kRuleSets, rules, &Meaning::title); }
std::string explanation_of_rules(std::string_view rules) { return look_up(kRuleSets, rules, &Meaning::explanation); }

std::string meaning_of_course(std::string_view course) {
  if (course == sim::kCircuitName) return tr("Mazes to suit the crowd");
  if (maze::is_daily_name(course)) return tr("Maze of {date}", date_in_words(maze::date_of(course)));
  return course == sim::kTourName ? tr("Four mazes in turn") : title_of_maze(course);
}

std::string title_of_maze(std::string_view maze) {
  if (maze::is_daily_name(maze)) return meaning_of_course(maze);
  return look_up(kMazeNames, maze, &Meaning::title);
}

std::string title_of_rules(std::string_view rules) { return look_up(kRuleSetNames, rules, &Meaning::title); }

bool is_a_twist(std::string_view name) { return ranges::count(kTwists, name, &Meaning::name) > 0; }

std::string title_of_twist(std::string_view twist) { return look_up(kTwists, twist, &Meaning::title); }
std::string explanation_of_twist(std::string_view twist) { return look_up(kTwists, twist, &Meaning::explanation); }

std::string twist_in_words(std::string_view twist) {
  return tr_in("a twist, and what it does", "{twist}: {explanation}", title_of_twist(twist),
               explanation_of_twist(twist));
}

}  // namespace mazechase::wire
