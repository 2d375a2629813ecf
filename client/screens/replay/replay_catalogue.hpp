// What each of the player's replays holds. Its winner is known only once it has been played through, so that is done
// a little at a time, and remembered in an index, which can always be made again.
#pragma once

#include "client/profile/my_replays.hpp"
#include "client/shell/platform.hpp"
#include "common/replay/playback.hpp"

namespace mazechase::view {

struct ReplaySummary {
  std::string game;
  std::string players;
  std::string winner;  // or what became of the match, if nobody won it
  std::uint32_t score = 0;
  std::uint32_t ticks = 0;
  std::int64_t started = 0;
  std::string flaw;
};

class ReplayCatalogue {
 public:
  struct Entry : MyReplays::File {
    std::optional<ReplaySummary> summary;
  };

  enum class Order : std::uint8_t { newest, oldest, score, length, game, starred };

  explicit ReplayCatalogue(Platform& platform);
  // Saves the index.
  ~ReplayCatalogue();
  ReplayCatalogue(const ReplayCatalogue&) = delete;
  ReplayCatalogue& operator=(const ReplayCatalogue&) = delete;

  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] std::size_t unread() const;

  // Reads for about as long as a frame can spare, beginning at that entry.
  void read_some(std::size_t first);
  void sort(Order order);

  // These throw InputError.
  void toggle_star(std::size_t index);
  void remove(const std::vector<std::string>& names);

 private:
  struct Reading {
    Reading(std::string name, replay::Recording opened) : name(std::move(name)), recording(std::move(opened)) {}

    std::string name;
    replay::Recording recording;
    replay::Playback playback{recording};
  };

  // These two return what they cost, in ticks.
  int begin_reading(Entry& entry);
  int go_on_reading(int ticks);
  void load_index();
  void save_index();

  Platform& platform_;
  MyReplays replays_;
  std::string language_ = lang::current().code();
  std::vector<Entry> entries_;
  std::unique_ptr<Reading> reading_;
  int unsaved_ = 0;
};

}  // namespace mazechase::view
