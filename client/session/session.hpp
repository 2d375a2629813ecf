// One visit to a server: it keeps the model up to date, carries out the screens' commands, and saves what was won.
#pragma once

#include "client/core/presenter.hpp"
#include "client/session/last_replay.hpp"
#include "client/session/rivals.hpp"
#include "client/session/room_model.hpp"
#include "client/session/score_keeper.hpp"
#include "common/maze/daily_twists.hpp"

namespace mazechase::view {

class Session {
 public:
  explicit Session(Destination destination) { room_.destination = std::move(destination); }
  // Keeps the score of a match that is left half-way.
  ~Session();
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  [[nodiscard]] const RoomModel& room() const { return room_; }

  // The first one connects. These throw InputError for what cannot be saved.
  void update(const Frame& frame);
  void carry_out(const RoomCommand& command, const Frame& frame);
  // A page that is reloaded or closed runs no destructor, but it does lose the focus first.
  void save_progress(Platform& platform) { scores_.note_progress(platform.profile()); }
  // The key of the model's stranger becomes the server's.
  void trust_stranger(Platform& platform) const;

 private:
  struct Saying {
    wire::PlayerId player{};
    wire::Phrase phrase{};
    wire::Time until;
  };

  void connect(const Frame& frame);
  void fail(const Message& why);
  void read_client(const Frame& frame);
  void follow_room(const Frame& frame);
  void follow_pads(const Frame& frame);
  void tell_twist(const Frame& frame);
  void hear(const wire::Talk& talk, const Frame& frame);
  void hear(const wire::Cheer& cheer, const Frame& frame);
  void update_cast(const wire::Pings& pings, wire::Time now);
  void request(const wire::Request& request);
  [[nodiscard]] std::string server_name() const;

  RoomModel room_;
  Platform* platform_ = nullptr;  // once it has tried to connect
  std::unique_ptr<client::Driver> driver_;
  client::Presenter presenter_;
  ScoreKeeper scores_;
  LastReplay last_replay_;
  Rivals rivals_;
  sim::PerSeat<std::optional<Saying>> sayings_;
  std::uint64_t rosters_read_ = 0;
  const maze::DailyTwist* told_twist_ = nullptr;
  std::optional<Pads> connected_pads_;
  std::optional<wire::Time> asked_for_seat_at_;
  bool knows_identity_ = false;
  bool was_reached_ = false;
  bool asked_to_start_ = false;
  bool asked_for_colour_ = false;
};

}  // namespace mazechase::view
