#include "common/link/seal.hpp"

#include <google/protobuf/io/coded_stream.h>

#include "common/base/ensure.hpp"

namespace mazechase::wire {
namespace {

using google::protobuf::io::CodedInputStream;
using google::protobuf::io::CodedOutputStream;

constexpr char kToClient = 1;
constexpr char kToServer = 2;
constexpr std::uint64_t kWindow = 64;

}  // namespace

std::optional<Envelope> read_envelope(std::string_view datagram) {
  if (datagram.empty() || datagram.size() > kMaxDatagramBytes) return std::nullopt;
  const char kind = datagram.front();
  datagram.remove_prefix(1);
  CodedInputStream input(reinterpret_cast<const std::uint8_t*>(datagram.data()), static_cast<int>(datagram.size()));
  Envelope envelope;
  if (std::uint32_t session = 0; kind == kToServer && input.ReadLittleEndian32(&session)) {
    envelope.session = SessionId{session};
  } else if (kind != kToClient) {
    return std::nullopt;
  }
  std::uint64_t number = 0;
  if (!input.ReadVarint64(&number)) return std::nullopt;
  envelope.number = PacketNumber{number};
  envelope.sealed = datagram.substr(input.CurrentPosition());
  if (envelope.sealed.size() < kTagBytes) return std::nullopt;
  return envelope;
}

std::string_view Seal::close(std::optional<SessionId> session, std::string_view plain, DatagramBuffer& buffer) {
  ensure(plain.size() <= kMaxPlainBytes, "a packet fits a datagram");
  auto* next = reinterpret_cast<std::uint8_t*>(buffer.data());
  *next++ = session ? kToServer : kToClient;
  if (session) next = CodedOutputStream::WriteLittleEndian32ToArray(static_cast<std::uint32_t>(*session), next);
  char* const sealed = reinterpret_cast<char*>(CodedOutputStream::WriteVarint64ToArray(++sent_, next));
  encrypt(keys_.transmit, sent_, plain, sealed);
  return {buffer.data(), static_cast<std::size_t>(sealed - buffer.data()) + plain.size() + kTagBytes};
}

Seal::Opened Seal::open(const Envelope& envelope, DatagramBuffer& buffer) {
  const auto number = static_cast<std::uint64_t>(envelope.number);
  const bool newest = number > newest_;
  if (!newest && (newest_ - number >= kWindow || (seen_ >> (newest_ - number) & 1) != 0))
    return {Outcome::repeated, {}};
  if (!decrypt(keys_.receive, number, envelope.sealed, buffer.data())) return {Outcome::forged, {}};
  if (newest) {
    seen_ = number - newest_ < kWindow ? seen_ << (number - newest_) : 0;
    newest_ = number;
  }
  seen_ |= std::uint64_t{1} << (newest_ - number);
  return {newest ? Outcome::newest : Outcome::late, {buffer.data(), envelope.sealed.size() - kTagBytes}};
}

}  // namespace mazechase::wire
