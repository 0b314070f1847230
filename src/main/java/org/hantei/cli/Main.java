package org.hantei.cli;

final class Main {}
