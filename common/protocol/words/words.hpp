// All that a server says to people. It sends a code and its arguments, and each client words them for itself.
#pragma once

#include <fmt/core.h>

#include <array>
#include <string>
#include <string_view>

#include "common/base/message.hpp"
#include "common/protocol/messages.hpp"

namespace mazechase::wire {

struct Sentence {
  std::string_view code;
  Term term;
  Reason reason = Reason::other;  // if it ends a session
};

inline constexpr std::array kSentences{
    Sentence{"old_client",
             term("This server speaks protocol version {server}, and this game only version {game}. Update your game, "
                  "or open the "
                  "room's link in a browser."),
             Reason::version},
    Sentence{"old_server",
             term("The server speaks protocol version {server}, and this game needs version {game}. Ask its host to "
                  "update it."),
             Reason::version},
    Sentence{"banned", term("This address is banned from the server."), Reason::removed},
    Sentence{"kicked", term("The server's host removed you."), Reason::removed},
    Sentence{"closed_by_host", term("The server's host closed the room."), Reason::removed},
    Sentence{"removed", term("The room's owner removed you."), Reason::removed},
    Sentence{"kept_out", term("The room's owner keeps you out, and can let you back in from the lobby."),
             Reason::removed},
    Sentence{"server_full", term("The server is full."), Reason::server_full},
    Sentence{"address_full", term("The server is full for your address: it allows {limit} clients from one."),
             Reason::server_full},
    Sentence{"overloaded", term("The server is full: it is as busy as it can be."), Reason::server_full},
    Sentence{"no_more_rooms", term("The server is full: it has no space for another room."), Reason::server_full},
    Sentence{"own_room_waits", term("The server is busy, and a room from your address is still waiting to start."),
             Reason::server_full},
    Sentence{"seats_taken", term("The room is full: its 8 seats are taken. You can still watch."), Reason::room_full},
    Sentence{"gallery_full", term("The room is full: it has 512 spectators."), Reason::room_full},
    Sentence{"secret_missing",
             term("This room is private, and its link has lost its secret. Ask for the whole link, and open it or "
                  "paste it here."),
             Reason::wrong_password},
    Sentence{"server_needs_password", term("This server needs a password."), Reason::wrong_password},
    Sentence{"room_needs_password", term("This room needs a password."), Reason::wrong_password},
    Sentence{"wrong_server_password", term("That is the wrong password for this server."), Reason::wrong_password},
    Sentence{"wrong_room_password", term("That is the wrong password for this room."), Reason::wrong_password},
    Sentence{"not_locked", term("You gave a password, but this room has none: anyone can come in."),
             Reason::not_locked},
    Sentence{"too_many_guesses", term("Too many wrong passwords came from your address. Wait a little."),
             Reason::too_fast},
    Sentence{"too_many_rooms", term("Too many rooms were opened from your address. Wait a little."), Reason::too_fast},
    Sentence{"not_reading", term("The client asked for more than it was reading."), Reason::too_fast},
    Sentence{"shutting_down", term("The server is shutting down."), Reason::shutdown},
    Sentence{"draining", term("The server is shutting down, and takes no new players."), Reason::shutdown},
    Sentence{"room_closed", term("The room has closed, because its last player left."), Reason::room_closed},
    Sentence{"replaced", term("This player has connected again from somewhere else."), Reason::replaced},
    Sentence{
        "secret_in_name",
        term("What follows a # in a link is the room's password, and no part of its name. Give it as the password."),
        Reason::bad_request},
    Sentence{"one_room", term("This game has only one room, which is called main."), Reason::bad_request},
    Sentence{"no_private_rooms", term("This server now has one password for all its rooms, so it has no private ones."),
             Reason::bad_request},
    Sentence{"cannot_open", term("That cannot be played here: {cause}."), Reason::bad_request},
    Sentence{"join_first", term("The first request must be a valid join."), Reason::bad_request},
    Sentence{"request_too_long", term("A request was longer than the server accepts."), Reason::bad_request},
    Sentence{"notice_too_long", term("The server sent a message that is too long."), Reason::bad_request},
    Sentence{"left", term("You have left.")},
    Sentence{"timed_out", term("The connection timed out.")},
    Sentence{"connection_closed", term("The connection was closed.")},
    Sentence{"invalid_request", term("That request is not valid.")},
    Sentence{"unknown_request", term("The server does not know that request; it may be older than your game.")},
    Sentence{"not_in_a_room", term("You are not in a room.")},
    Sentence{"settings_kept", term("The room was already open, so it keeps its own settings.")},
    Sentence{"owner_only", term("Only the room's owner can do that.")},
    Sentence{"players_only", term("Only players can do that.")},
    Sentence{"match_running", term("That has to wait until the match is over.")},
    Sentence{"no_match", term("No match is running.")},
    Sentence{"not_your_seat", term("That seat is not yours.")},
    Sentence{"cannot_play", term("That cannot be played: {cause}.")},
    Sentence{"too_many_seats", term("At most 4 can play at one computer.")},
    Sentence{"may_only_watch", term("The room's owner removed someone at your address, so you can only watch.")},
    Sentence{"no_free_seat", term("No seat is free.")},
    Sentence{"no_room_to_watch", term("There is no room for another spectator.")},
    Sentence{"others_playing", term("The match cannot be paused while others are playing.")},
    Sentence{"no_replay", term("No match has ended in this room yet.")},
    Sentence{"replay_too_long",
             term("That match was too long to send this way. The server's front page has its replay.")},
    Sentence{"colour_taken", term("Somebody else has that colour.")},
    Sentence{"talk_too_fast", term("Wait a moment before you say more.")},
    Sentence{"public_match", term("This room is public, so its matches are played to the end.")},
    Sentence{"no_such_player", term("No other player has that seat.")},
    Sentence{"public_room", term("This room is public, so nobody can be removed from it.")},
    Sentence{"ban_list_full",
             term("This room keeps out as many as it can. Let someone back in first, or open a new room.")},
    Sentence{"mazes_off", term("This server's host has turned players' own mazes off.")},
    Sentence{"maze_too_large", term("That maze is larger than the limit of 64 KiB.")},
    Sentence{"maze_pending", term("The last maze is still being prepared.")},
    Sentence{"too_many_mazes", term("That is too many mazes in a row. Wait ten seconds.")},
    Sentence{"maze_pieces", term("The pieces of that maze do not fit together.")},
    Sentence{"no_room_for_maze",
             term("The server has no room for that maze now. Try a smaller one, or try again later.")},
    Sentence{"bad_maze", term("That maze cannot be played: {cause}.")},
    Sentence{"maze_too_late", term("The match had started before that maze was ready.")},
    Sentence{"server_busy", term("The server is busy. The match starts as soon as it can, or at once without bots.")},
    Sentence{"displaced", term("You were away and someone wanted to play, so you are watching now.")},
    Sentence{"seat_lapsed", term("You were away too long for your seat to wait, so you have a new one.")},
    Sentence{"match_ended", term("{name} ended the match.")},
    Sentence{"match_restarted", term("{name} restarted the match.")},
    Sentence{"line_full",
             term("The room is full: its 8 seats are taken, and 16 people wait for one. You can still watch."),
             Reason::room_full},
    Sentence{"faces_only", term("While you wait for a seat you can send only faces.")},
    Sentence{"not_in_line", term("Only those who wait for a seat can vote.")},
    Sentence{"cup_running", term("That has to wait until the cup is over.")},
    Sentence{"no_cup", term("No cup is running.")},
    Sentence{"cup_paused", term("The room's owner has paused the cup.")},
    Sentence{"no_screen", term("No big screen is here.")},
    Sentence{"screen_only", term("Only the big screen can hand over the remote.")},
    Sentence{"game_skipped", term("{name} skipped that game.")},
    Sentence{"cup_ended", term("{name} ended the cup.")},
    Sentence{"run_is_taken", term("This is somebody's daily run, and it has one seat. You can still watch."),
             Reason::room_full},
    Sentence{"daily_run", term("The daily run is the same for everyone, so that cannot be changed.")},
    Sentence{"run_goes_on", term("A daily run cannot be paused.")},
    Sentence{"announcement", term("The server's host says: {announcement}")},
    Sentence{"last_match", term("The server shuts down after this match.")},
    Sentence{"staying_up", term("The server stays up after all.")},
};

// Null for a code from a newer server.
constexpr const Sentence* find_sentence(std::string_view code) {
  for (const Sentence& sentence : kSentences) {
    if (sentence.code == code) return &sentence;
  }
  return nullptr;
}

// One that is not in the table does not compile.
struct Code {
  consteval Code(const char* code) : sentence(*find_sentence(code)) {}

  Sentence sentence;
};

// `fallback` for a code that is unknown, or that has too few arguments.
Message in_words(const Wording& wording, const std::string& fallback = {});

template <class... Arguments>
Remark remark(Code code, const Arguments&... arguments) {
  Wording wording{std::string(code.sentence.code), {fmt::format("{}", arguments)...}};
  return {in_words(wording).english(), std::move(wording)};
}

template <class... Arguments>
Denial denial(Code code, const Arguments&... arguments) {
  return {remark(code, arguments...)};
}

template <class... Arguments>
News news(Code code, const Arguments&... arguments) {
  return {remark(code, arguments...)};
}

template <class... Arguments>
Refusal refusal(Code code, const Arguments&... arguments) {
  Remark said = remark(code, arguments...);
  return {code.sentence.reason, std::move(said.text), std::move(said.wording)};
}

}  // namespace mazechase::wire
