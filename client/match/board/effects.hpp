// What a match's events look and sound like. Apart from a dot's blip, all wait for the server's word.
#pragma once

#include "client/audio/sound.hpp"
#include "client/match/board/board.hpp"

namespace mazechase::view {

class Effects {
 public:
  // With each picture. `seconds` is any clock that runs with the match; a jump in the match clears everything.
  void observe(const client::Picture& picture, const Cast& cast, double seconds, std::vector<Cue>& cues);

  // The engine lays the board out anew on the very tick of a death or a cleared maze. For the first part of the pause
  // that follows, this is the board as it was, and `options` is set to play the animation on it.
  const client::Picture* lingering(double seconds, const Settings& settings, BoardOptions& options) const;
  // If it `is_calm`, they fade where they are.
  void draw(Canvas& canvas, const BoardPlace& place, const Palette& palette, double seconds, bool is_calm) const;
  // What has just happened that has a sound, and no place on the board. Or nothing.
  [[nodiscard]] std::string news() const { return now_ < news_until_ ? news_ : std::string(); }

 private:
  struct Spark {
    enum class Kind : std::uint8_t { popup, burst, death };

    Kind kind;
    sim::Point at;
    sim::Seat seat;
    double born;
    std::string text;
  };

  struct Linger {
    client::Picture picture;
    sim::Interlude cause;
    double from;
    double until;
  };

  void react(const sim::Event& event, const sim::State& state, sim::SeatSet own, std::vector<Cue>& cues);
  void observe_scores(const client::Picture& picture, int head_count, const sim::State& before, std::vector<Cue>& cues);
  void observe_phase(const client::Picture& earlier, const client::Picture& later, std::vector<Cue>& cues);
  void observe_darkness(const sim::State& before, const sim::State& after, sim::SeatSet own, std::vector<Cue>& cues);
  void tell(std::string news);
  void add(Spark::Kind kind, sim::Point at, sim::Seat seat, std::string text = {});

  std::optional<client::Picture> last_;
  std::optional<Linger> linger_;
  std::vector<Spark> sparks_;
  sim::PerSeat<sim::Point> last_seen_at_;
  double now_ = 0;
  std::string news_;
  double news_until_ = 0;
  double last_dot_ = 0;
  double last_spotted_ = -1e9;
  bool odd_dot_ = false;
};

// It rises as a round nears its end.
Music music_for(const client::Picture& picture);
// Only while a pellet is the player's own business, or it would drone through a crowded match.
bool has_siren(const client::Picture& picture, sim::SeatSet own);

// Whole seconds, rounded up.
constexpr int seconds_in(sim::Timer timer) { return (timer.left + sim::kTicksPerSecond - 1) / sim::kTicksPerSecond; }

}  // namespace mazechase::view
