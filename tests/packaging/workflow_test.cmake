# What the release workflow needs and actionlint cannot know.
file(READ ${SOURCE}/.github/workflows/build.yml workflow)

if(NOT workflow MATCHES "\n +version: 6\\.[0-9]+\\.[0-9]+\n")
    message(SEND_ERROR "A package carries Qt's notices, so its Qt and that source must be the same exact version.")
endif()
if(NOT workflow MATCHES "\n +container: ubuntu:22\\.04\n")
    message(SEND_ERROR "The portable archive runs on Ubuntu 22.04 only if it is built there.")
endif()
