#include "common/protocol/messages.hpp"

#include "common/protocol/checked_fields.hpp"
#include "common/protocol/codec.hpp"
#include "common/protocol/evening_codec.hpp"
#include "common/protocol/result_codec.hpp"
#include "messages.pb.h"

namespace mazechase::wire {
namespace {

constexpr int kMaxListedMazes = 64;

std::string clean_replay_name(std::string_view raw) {
  constexpr std::size_t kLongest = 100;
  return text::clean_line(raw, kLongest, kLongest);
}

pb::Strength strength_field(std::optional<bot::Strength> strength) {
  return strength ? static_cast<pb::Strength>(static_cast<int>(*strength) + 1) : pb::STRENGTH_UNCHANGED;
}

// A strength from a later release must not cost an older client its roster.
std::optional<bot::Strength> read_strength(pb::Strength field) {
  if (field == pb::STRENGTH_UNCHANGED || !pb::Strength_IsValid(field)) return std::nullopt;
  return static_cast<bot::Strength>(field - 1);
}

void write(const sim::HouseRules& house, pb::HouseRules& message) {
  for (const std::string& twist : house.twists) message.add_twists(twist);
  for (const auto& [name, value] : house.values) {
    pb::HouseRules::Value& entry = *message.add_values();
    entry.set_name(name);
    entry.set_value(value);
  }
}

sim::HouseRules read(const pb::HouseRules& message) {
  constexpr std::size_t kLongestName = 40;
  sim::HouseRules house;
  for (const std::string& twist : at_most(sim::kMostHouseValues, message.twists()))
    house.twists.insert(text::clean_name(twist));
  for (const pb::HouseRules::Value& entry : at_most(sim::kMostHouseValues, message.values())) {
    require(entry.value() <= INT32_MAX);
    house.values[text::clean_line(entry.name(), kLongestName, kLongestName)] = static_cast<int>(entry.value());
  }
  return house;
}

int read_help(std::uint32_t level) {
  require(level <= sim::kMostHelp);
  return static_cast<int>(level);
}

void write(const Assign& assign, pb::Assign& message) {
  message.set_seat(sim::index(assign.seat));
  if (assign.team) message.set_team(static_cast<std::uint32_t>(*assign.team));
  if (assign.help) message.set_help(*assign.help);
}

Assign read(const pb::Assign& message) {
  Assign assign{read_seat(message.seat())};
  if (message.has_team()) assign.team = read_team(message.team());
  if (message.has_help()) assign.help = read_help(message.help());
  return assign;
}

void write(const RoomSettings& settings, pb::RoomSettings& message) {
  message.set_rules(settings.rules);
  message.set_mode(settings.mode);
  message.set_maze(settings.maze);
  if (settings.bots) message.set_bots(*settings.bots);
  message.set_bot_strength(strength_field(settings.bot_strength));
  if (settings.length) message.set_length(static_cast<pb::Length>(static_cast<int>(*settings.length) + 1));
  if (settings.teams) message.set_teams(*settings.teams);
  if (settings.house) write(*settings.house, *message.mutable_house());
  if (settings.cup) message.set_cup(*settings.cup);
}

RoomSettings read(const pb::RoomSettings& message) {
  require(message.bots() < sim::kMaxSeats);
  RoomSettings settings{text::clean_name(message.rules()), text::clean_name(message.mode()),
                        text::clean_name(message.maze())};
  if (message.has_bots()) settings.bots = static_cast<int>(message.bots());
  settings.bot_strength = read_strength(message.bot_strength());
  if (message.length() != pb::LENGTH_UNCHANGED && pb::Length_IsValid(message.length()))
    settings.length = static_cast<sim::Length>(message.length() - 1);
  if (message.has_teams()) settings.teams = static_cast<int>(read_team(message.teams()));
  if (message.has_house()) settings.house = read(message.house());
  if (message.has_cup()) settings.cup = read_minutes(message.cup());
  return settings;
}

void write(const Join& join, pb::Join& message) {
  message.set_intent(static_cast<pb::Intent>(join.intent));
  message.set_room(join.room);
  message.set_password(join.password);
  for (const std::string& name : join.names) message.add_names(name);
  if (join.resume_token) message.set_resume_token(std::string(as_text(*join.resume_token)));
  message.set_bot(join.bot);
  message.set_waits(join.waits);
  message.set_daily(join.daily);
  if (join.device) message.set_device(std::string(as_text(*join.device)));
  write(join.settings, *message.mutable_settings());
}

Join read(const pb::Join& message) {
  require(pb::Intent_IsValid(message.intent()));
  Join join;
  join.intent = static_cast<Intent>(message.intent());
  join.room = text::clean_name(message.room(), kDefaultRoom);
  join.password = at_most(kMaxPasswordBytes, message.password());
  for (const std::string& name : at_most(kMaxSeatsPerClient, message.names()))
    join.names.push_back(text::clean_name(name));
  join.resume_token = from_text<ResumeToken>(message.resume_token());
  require(join.resume_token || message.resume_token().empty());
  join.bot = message.bot();
  join.waits = message.waits();
  join.daily = message.daily();
  join.device = from_text<DeviceId>(message.device());
  join.settings = read(message.settings());
  return join;
}

void write(const Dress& dress, pb::Dress& message) {
  message.set_seat(sim::index(dress.seat));
  message.set_name(dress.name);
  if (dress.outfit) message.set_colour(index(*dress.outfit) + 1);
}

Dress read(const pb::Dress& message) {
  require(message.colour() <= kOutfits);
  Dress dress{read_seat(message.seat()), text::clean_name(message.name())};
  if (message.colour() != 0) dress.outfit = outfit_from_field(message.colour(), dress.seat);
  return dress;
}

void write(const Talk& talk, pb::Talk& message) {
  message.set_seat(sim::index(talk.seat));
  message.set_phrase(static_cast<std::uint32_t>(talk.phrase));
}

Phrase read_phrase(std::uint32_t phrase) {
  require(phrase != 0 && phrase <= static_cast<std::uint32_t>(kLastPhrase));
  return static_cast<Phrase>(phrase);
}

Talk read(const pb::Talk& message) { return {read_seat(message.seat()), read_phrase(message.phrase())}; }

void write(const Roster& roster, pb::Roster& message) {
  message.set_room(roster.room);
  for (const RosterEntry& player : roster.players) {
    pb::RosterEntry& entry = *message.add_players();
    entry.set_seat(sim::index(player.seat));
    entry.set_name(player.name);
    entry.set_yours(player.yours);
    entry.set_owner(player.owner);
    entry.set_ready(player.ready);
    entry.set_bot(player.bot);
    entry.set_house_bot(player.house_bot);
    entry.set_stand_in(player.stand_in);
    entry.set_waiting(player.waiting);
    entry.set_colour(outfit_field(player.outfit, player.seat));
    entry.set_wins(player.wins);
    entry.set_score_counts(player.score_counts);
    entry.set_stand_in_points(player.stand_in_points);
    entry.set_id(static_cast<std::uint32_t>(player.id));
    entry.set_team(static_cast<std::uint32_t>(player.team));
    entry.set_help(player.help);
  }
  message.set_spectators(roster.spectators);
  write(roster.settings, *message.mutable_settings());
  for (const std::string& maze : roster.mazes) message.add_mazes(maze);
  message.set_locked(roster.locked);
  message.set_page_url(roster.page.url);
  message.set_page_port(roster.page.port);
  message.set_replay(roster.replay);
  message.set_lights_on(roster.lights_on);
  message.set_takes_mazes(roster.takes_mazes);
  message.set_secret(roster.secret);
  message.set_is_public(roster.is_public);
  message.mutable_company()->set_players(roster.company.players);
  message.mutable_company()->set_bots(roster.company.bots);
  message.mutable_company()->set_strength(strength_field(roster.company.strength));
  if (roster.result) write_result(*roster.result, *message.mutable_result());
  write_evening(roster, message);
  message.set_daily_player(roster.daily_player);
  for (const Removal& removal : roster.removed) {
    pb::Removal& entry = *message.add_removed();
    entry.set_id(static_cast<std::uint32_t>(removal.id));
    entry.set_name(removal.name);
  }
}

Roster read(const pb::Roster& message) {
  Roster roster{.room = text::clean_name(message.room()),
                .spectators = message.spectators(),
                .settings = read(message.settings()),
                .locked = message.locked(),
                .page = {text::clean_line(message.page_url(), kMaxPageUrlBytes, kMaxPageUrlBytes),
                         static_cast<std::uint16_t>(message.page_port())},
                .replay = clean_replay_name(message.replay()),
                .lights_on = message.lights_on(),
                .takes_mazes = message.takes_mazes(),
                .secret = at_most(kMaxPasswordBytes, message.secret()),
                .is_public = message.is_public()};
  const pb::Company& company = message.company();
  require(company.players() <= sim::kMaxSeats && company.bots() <= company.players());
  roster.company = {static_cast<int>(company.players()), static_cast<int>(company.bots()),
                    read_strength(company.strength())};
  if (message.has_result()) roster.result = read_result(message.result());
  read_evening(message, roster);
  roster.daily_player = text::clean_name(message.daily_player());
  for (const pb::Removal& entry : at_most(kMaxListedRemovals, message.removed()))
    roster.removed.push_back({RemovalId{entry.id()}, text::clean_name(entry.name())});
  for (const pb::RosterEntry& entry : at_most(sim::kMaxSeats, message.players())) {
    roster.players.push_back({.seat = read_seat(entry.seat()),
                              .name = text::clean_name(entry.name()),
                              .yours = entry.yours(),
                              .owner = entry.owner(),
                              .ready = entry.ready(),
                              .bot = entry.bot(),
                              .house_bot = entry.house_bot(),
                              .stand_in = entry.stand_in(),
                              .waiting = entry.waiting(),
                              .outfit = outfit_from_field(entry.colour(), read_seat(entry.seat())),
                              .wins = entry.wins(),
                              .score_counts = entry.score_counts(),
                              .stand_in_points = entry.stand_in_points(),
                              .id = PlayerId{entry.id()},
                              .team = read_team(entry.team()),
                              .help = read_help(entry.help())});
  }
  // A later server may have more.
  for (int maze = 0; maze < std::min(message.mazes_size(), kMaxListedMazes); ++maze)
    roster.mazes.push_back(text::clean_name(message.mazes(maze)));
  return roster;
}

void write(const RoomList& list, pb::RoomList& message) {
  for (const RoomSummary& room : list.rooms) {
    pb::RoomSummary& summary = *message.add_rooms();
    summary.set_name(room.name);
    summary.set_rules(room.rules);
    summary.set_mode(room.mode);
    summary.set_players(room.players);
    summary.set_spectators(room.spectators);
    summary.set_playing(room.playing);
    summary.set_record_run(room.record_run);
  }
  message.set_left_out(list.left_out);
  message.set_free_name(list.free_name);
  message.set_one_room(list.one_room);
}

RoomList read(const pb::RoomList& message) {
  RoomList list{.left_out = message.left_out(),
                .free_name = text::clean_name(message.free_name(), kDefaultRoom),
                .one_room = message.one_room()};
  for (const pb::RoomSummary& room : at_most(kMaxListedRooms, message.rooms())) {
    list.rooms.push_back({.name = text::clean_name(room.name()),
                          .rules = text::clean_name(room.rules()),
                          .mode = text::clean_name(room.mode()),
                          .players = room.players(),
                          .spectators = room.spectators(),
                          .playing = room.playing(),
                          .record_run = room.record_run()});
  }
  return list;
}

template <class Message>
void write_remark(const Remark& remark, Message& message) {
  message.set_text(remark.text);
  write_wording(remark.wording, message);
}

template <class Message>
Remark read_remark(const Message& message) {
  return {text::clean_sentence(message.text()), read_wording(message)};
}

template <class Piece, class Message>
void write_piece(const Piece& piece, Message& message) {
  message.set_name(piece.name);
  message.set_size(piece.size);
  message.set_offset(piece.offset);
  message.set_data(piece.data);
}

ReplayPiece read(const pb::ReplayPiece& message) {
  require(message.size() <= kMaxSharedReplayBytes && message.offset() + message.data().size() <= message.size());
  return {clean_replay_name(message.name()), message.size(), message.offset(), message.data(),
          clean_replay_name(message.key())};
}

MazePiece read(const pb::MazePiece& message) {
  require(std::uint64_t{message.offset()} + message.data().size() <= message.size());
  return {text::clean_name(message.name()), message.size(), message.offset(), message.data()};
}

}  // namespace

std::vector<MazePiece> pieces_of_maze(const std::string& name, std::string_view file) {
  constexpr std::size_t kPieceBytes = 1800;
  std::vector<MazePiece> pieces;
  for (std::size_t offset = 0; offset < file.size(); offset += kPieceBytes) {
    pieces.push_back({text::clean_name(name), static_cast<std::uint32_t>(file.size()),
                      static_cast<std::uint32_t>(offset), std::string(file.substr(offset, kPieceBytes))});
  }
  return pieces;
}

std::string encode(const Request& request) {
  pb::Request message;
  std::visit(
      Overloaded{
          [&](const Unknown&) {},
          [&](const Join& join) { write(join, *message.mutable_join()); },
          [&](const SetReady& ready) { message.mutable_set_ready()->set_ready(ready.ready); },
          [&](const RoomSettings& settings) { write(settings, *message.mutable_configure()); },
          [&](const RemovePlayer& removal) {
            message.mutable_remove_player()->set_seat(sim::index(removal.seat));
            message.mutable_remove_player()->set_whole_address(removal.whole_address);
            message.mutable_remove_player()->set_player(static_cast<std::uint32_t>(removal.player));
          },
          [&](const Readmit& readmit) { message.mutable_readmit()->set_id(static_cast<std::uint32_t>(readmit.id)); },
          [&](const TakeSeat& taking) { message.mutable_take_seat()->set_name(taking.name); },
          [&](const GiveUpSeat& giving) { message.mutable_give_up_seat()->set_seat(sim::index(giving.seat)); },
          [&](const SetPaused& pause) { message.mutable_set_paused()->set_paused(pause.paused); },
          [&](const ListRooms&) { message.mutable_list_rooms(); },
          [&](const FetchReplay& fetch) { message.mutable_fetch_replay()->set_offset(fetch.offset); },
          [&](const Dress& dress) { write(dress, *message.mutable_dress()); },
          [&](const Talk& talk) { write(talk, *message.mutable_talk()); },
          [&](const EndMatch& ending) { message.mutable_end_match()->set_restart(ending.restart); },
          [&](const Assign& assign) { write(assign, *message.mutable_assign()); },
          [&](const RunCup& run) {
            message.mutable_run_cup()->set_action(static_cast<pb::RunCup::Action>(run.action));
            message.mutable_run_cup()->set_minutes(run.minutes);
          },
          [&](const HandRemote& hand) {
            message.mutable_hand_remote()->set_player(static_cast<std::uint32_t>(hand.player));
          },
          [&](const Vote& vote) { message.mutable_vote()->set_mode(vote.mode); },
          [&](const Wave& wave) { message.mutable_wave()->set_seat(sim::index(wave.seat)); },
          [&](const MazePiece& piece) { write_piece(piece, *message.mutable_maze_piece()); },
      },
      request);
  return message.SerializeAsString();
}

std::optional<Request> decode_request(std::string_view bytes) try {
  pb::Request message;
  require(parse(message, bytes));
  switch (message.kind_case()) {
    case pb::Request::kJoin: return read(message.join());
    case pb::Request::kSetReady: return SetReady{message.set_ready().ready()};
    case pb::Request::kConfigure: return read(message.configure());
    case pb::Request::kRemovePlayer:
      return RemovePlayer{read_seat(message.remove_player().seat()), message.remove_player().whole_address(),
                          PlayerId{message.remove_player().player()}};
    case pb::Request::kReadmit: return Readmit{RemovalId{message.readmit().id()}};
    case pb::Request::kTakeSeat: return TakeSeat{text::clean_name(message.take_seat().name())};
    case pb::Request::kGiveUpSeat: return GiveUpSeat{read_seat(message.give_up_seat().seat())};
    case pb::Request::kSetPaused: return SetPaused{message.set_paused().paused()};
    case pb::Request::kListRooms: return ListRooms{};
    case pb::Request::kFetchReplay: return FetchReplay{message.fetch_replay().offset()};
    case pb::Request::kDress: return read(message.dress());
    case pb::Request::kTalk: return read(message.talk());
    case pb::Request::kEndMatch: return EndMatch{message.end_match().restart()};
    case pb::Request::kMazePiece: return read(message.maze_piece());
    case pb::Request::kAssign: return read(message.assign());
    case pb::Request::kRunCup: return read_run_cup(message.run_cup());
    case pb::Request::kHandRemote: return HandRemote{PlayerId{message.hand_remote().player()}};
    case pb::Request::kVote: return Vote{text::clean_name(message.vote().mode())};
    case pb::Request::kWave: return Wave{read_seat(message.wave().seat())};
    case pb::Request::KIND_NOT_SET: break;
  }
  return Unknown{};
} catch (const OutOfRange&) {
  return std::nullopt;
}

std::string encode(const Notice& notice) {
  pb::Notice message;
  std::visit(Overloaded{
                 [&](const Unknown&) {},
                 [&](const Roster& roster) { write(roster, *message.mutable_roster()); },
                 [&](const SetupNotice& setup) {
                   message.mutable_setup()->set_id(static_cast<std::uint32_t>(setup.id));
                   message.mutable_setup()->set_setup(setup.packed);
                 },
                 [&](const RoomList& list) { write(list, *message.mutable_room_list()); },
                 [&](const Denial& denial) { write_remark(denial, *message.mutable_denial()); },
                 [&](const News& news) { write_remark(news, *message.mutable_news()); },
                 [&](const Cheer& cheer) {
                   message.mutable_cheer()->set_player(static_cast<std::uint32_t>(cheer.player));
                   message.mutable_cheer()->set_phrase(static_cast<std::uint32_t>(cheer.phrase));
                 },
                 [&](const Wave& wave) { message.mutable_wave()->set_seat(sim::index(wave.seat)); },
                 [&](const ReplayPiece& piece) {
                   write_piece(piece, *message.mutable_replay_piece());
                   message.mutable_replay_piece()->set_key(piece.key);
                 },
                 [&](const Talk& talk) { write(talk, *message.mutable_talk()); },
             },
             notice);
  return message.SerializeAsString();
}

std::optional<Notice> decode_notice(std::string_view bytes) try {
  pb::Notice message;
  require(parse(message, bytes));
  switch (message.kind_case()) {
    case pb::Notice::kRoster: return read(message.roster());
    case pb::Notice::kSetup: return SetupNotice{SetupId{message.setup().id()}, message.setup().setup()};
    case pb::Notice::kRoomList: return read(message.room_list());
    case pb::Notice::kDenial: return Denial{read_remark(message.denial())};
    case pb::Notice::kNews: return News{read_remark(message.news())};
    case pb::Notice::kReplayPiece: return read(message.replay_piece());
    case pb::Notice::kTalk: return read(message.talk());
    case pb::Notice::kCheer: return Cheer{PlayerId{message.cheer().player()}, read_phrase(message.cheer().phrase())};
    case pb::Notice::kWave: return Wave{read_seat(message.wave().seat())};
    case pb::Notice::KIND_NOT_SET: break;
  }
  return Unknown{};
} catch (const OutOfRange&) {
  return std::nullopt;
}

}  // namespace mazechase::wire
