add_library(mazechase_proto STATIC messages.proto packet.proto replay.proto setup.proto snapshot.proto)
protobuf_generate(TARGET mazechase_proto)
target_include_directories(mazechase_proto SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(mazechase_proto PUBLIC protobuf::libprotobuf-lite)
# Generated code must agree with the installed library on this, or newer versions fail to link.
target_compile_definitions(mazechase_proto PUBLIC NDEBUG)
mazechase_batches(mazechase_proto)
