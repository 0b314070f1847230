package org.hantei.adapter;

/**
 * One shape of one body. It is the user data of the library's fixtures.
 *
 * @param index the place in the body's list of shapes
 * @param split whether the library needs several fixtures for it, which then all share this object
 */
public record ShapeId(int body, int index, boolean split) {}
