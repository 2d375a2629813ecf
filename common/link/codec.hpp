// Shared by the sources that turn messages into plain structs. Only they may include it: it brings in Protobuf.
#pragma once

#include <string_view>

#include "common/base/overloaded.hpp"
#include "common/link/refusal.hpp"
#include "common/text/text.hpp"
#include "packet.pb.h"

namespace mazechase::wire {

inline bool parse(google::protobuf::MessageLite& message, std::string_view bytes) {
  return message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()));
}

// Into a buffer that is used again. It fails only for a message of over 2 GiB.
inline void serialise(const google::protobuf::MessageLite& message, std::string& bytes) {
  if (!message.SerializeToString(&bytes)) bytes.clear();
}

template <class Message>
void write_wording(const Wording& wording, Message& message) {
  message.set_code(wording.code);
  for (const std::string& argument : wording.arguments) message.add_arguments(argument);
}

template <class Message>
Wording read_wording(const Message& message) {
  constexpr int kMostArguments = 8;
  Wording wording{text::clean_sentence(message.code())};
  for (int i = 0; i < std::min(message.arguments_size(), kMostArguments); ++i)
    wording.arguments.push_back(text::clean_sentence(message.arguments(i)));
  return wording;
}

inline void write(const Refusal& refusal, pb::Refusal& message) {
  message.set_reason(static_cast<pb::Reason>(refusal.reason));
  message.set_text(refusal.text);
  write_wording(refusal.wording, message);
}

inline Refusal read(const pb::Refusal& message) {
  return {pb::Reason_IsValid(message.reason()) ? static_cast<Reason>(message.reason()) : Reason::other,
          text::clean_sentence(message.text()), read_wording(message)};
}

}  // namespace mazechase::wire
