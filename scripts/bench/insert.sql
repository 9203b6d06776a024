INSERT INTO plain (payload) VALUES (repeat('x', 600));
