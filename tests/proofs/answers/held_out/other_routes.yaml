- part: hw5 1a
  style: splits off an independent residual
  answer: |
    Let $U = Y_x - \rho Y_z$. Since $\mathrm{Cov}(Y_x, Y_z) = \rho s$,
    $$\mathrm{Cov}(U, Y_z) = \mathrm{Cov}(Y_x, Y_z) - \rho\,\mathrm{Var}(Y_z) = \rho s - \rho s = 0.$$
    $U$ and $Y_z$ are jointly Gaussian, so being uncorrelated makes them independent. $U$ has mean zero and
    $$\mathrm{Var}(U) = s - 2\rho^2 s + \rho^2 s = s(1 - \rho^2).$$
    Now $Y_x = \rho Y_z + U$, and observing $Y_z$ tells us nothing about $U$. So
    $$Y_x \mid Y_z = y \sim N(\rho y,\ s(1 - \rho^2)).$$
    At $\rho = 1$ the residual vanishes and we predict $y$ with certainty. As $\rho \to 0$ only the residual is left: we get back the prior $N(0, s)$, and the observation is useless.
  right: |-
    s - 2\rho^2 s + \rho^2 s
  wrong: |-
    s - 2\rho s + \rho^2 s

- part: hw5 1a
  style: ratio of densities, completes the square, own names (A, B, v, r)
  answer: |
    I call the unknown label $A$ and the seen one $B$, with common variance $v$ and correlation $r$. The seen value is $b$. For $|r| < 1$ the joint density is
    $$f(a, b) = \frac{1}{2\pi v\sqrt{1 - r^2}} \exp\left(-\frac{a^2 - 2rab + b^2}{2v(1 - r^2)}\right).$$
    Complete the square in $a$:
    $$a^2 - 2rab + b^2 = (a - rb)^2 + (1 - r^2)b^2.$$
    The second piece gives precisely the exponent of the marginal $f(b) = \frac{1}{\sqrt{2\pi v}} e^{-b^2/(2v)}$, so it cancels when we divide:
    $$f(a \mid b) = \frac{f(a, b)}{f(b)} = \frac{1}{\sqrt{2\pi v(1 - r^2)}} \exp\left(-\frac{(a - rb)^2}{2v(1 - r^2)}\right).$$
    That's a normal with mean $rb$ and variance $v(1 - r^2)$.

    Taking $r$ to 1 squeezes it into a spike at $b$, so the prediction copies the seen label with no error. Taking $r$ to 0 gives mean 0 and variance $v$, as if we had seen nothing.
  right: |-
    (a - rb)^2 + (1 - r^2)b^2
  wrong: |-
    (a - rb)^2 + (1 + r^2)b^2

- part: hw5 1a
  style: reads the answer off the precision matrix
  answer: |
    Suppose first that $|\rho| < 1$. The covariance of $(Y_x, Y_z)$ and its inverse are
    $$\Sigma = s\begin{pmatrix} 1 & \rho \\ \rho & 1 \end{pmatrix}, \qquad \Lambda = \Sigma^{-1} = \frac{1}{s(1 - \rho^2)}\begin{pmatrix} 1 & -\rho \\ -\rho & 1 \end{pmatrix}.$$
    With $Y_z$ held at $y$, the log density at $Y_x = t$ is $-\frac12 \Lambda_{11} t^2 - \Lambda_{12} t y$ plus a constant. This is a Gaussian in $t$, with

    - $\mathrm{Var}(Y_x \mid Y_z = y) = 1/\Lambda_{11} = s(1 - \rho^2)$,
    - $\mathrm{E}[Y_x \mid Y_z = y] = -\frac{\Lambda_{12}}{\Lambda_{11}} y = \rho y$.

    So the conditional is $N(\rho y, s(1 - \rho^2))$. The case $\rho = 1$ is the limit: mean $y$ and variance 0, so one label determines the other. For $\rho \to 0$ it tends to $N(0, s)$, and the prediction falls back to the prior.
  right: |-
    -\frac{\Lambda_{12}}{\Lambda_{11}} y
  wrong: |-
    -\frac{\Lambda_{11}}{\Lambda_{12}} y

- part: hw5 1a
  style: textbook GP regression formulas, starred names, terse
  answer: |
    This is GP regression with one training point. Writing $\sigma^2$ for the prior variance, $K = \sigma^2$, $k_* = \rho\sigma^2$, $k_{**} = \sigma^2$.

    $\mu_* = k_*^\top K^{-1} y = \frac{\rho\sigma^2}{\sigma^2} y = \rho y$

    $\sigma_*^2 = k_{**} - k_*^\top K^{-1} k_* = \sigma^2 - \frac{\rho^2\sigma^4}{\sigma^2} = \sigma^2(1 - \rho^2)$

    Posterior: $f_* \mid y \sim \mathcal{N}(\rho y, \sigma^2(1 - \rho^2))$.

    $\rho = 1$: the test label is exactly $y$, zero error bars. $\rho \to 0$: posterior goes to the prior $\mathcal{N}(0, \sigma^2)$, training point is ignored.
  right: |-
    \frac{\rho^2\sigma^4}{\sigma^2}
  wrong: |-
    \frac{\rho\sigma^4}{\sigma^2}

- part: hw5 1a
  style: builds the pair from two standard normals (Cholesky)
  answer: |
    Think of how you would sample the pair. Draw independent standard normals $\epsilon_1, \epsilon_2$ and set
    $$Y_z = \sqrt{s}\,\epsilon_1, \qquad Y_x = \sqrt{s}\left(\rho\epsilon_1 + \sqrt{1 - \rho^2}\,\epsilon_2\right).$$
    This is the right joint Gaussian, because the means are zero, $\mathrm{Var}(Y_z) = s$, $\mathrm{Var}(Y_x) = s(\rho^2 + 1 - \rho^2) = s$ and $\mathrm{Cov}(Y_x, Y_z) = s\rho$.

    Seeing $Y_z = y$ pins down $\epsilon_1 = y/\sqrt{s}$ and leaves $\epsilon_2$ alone. Under that condition
    $$Y_x = \rho y + \sqrt{s(1 - \rho^2)}\,\epsilon_2,$$
    which has the distribution $N(\rho y, s(1 - \rho^2))$.

    If $\rho = 1$, no fresh noise enters and we know that $Y_x$ is $y$. If $\rho \to 0$, it is all fresh noise, so we predict 0 with the full variance $s$ whatever we saw.
  right: |-
    \epsilon_1 = y/\sqrt{s}
  wrong: |-
    \epsilon_1 = y/s

- part: hw5 1a
  style: tower rule for the slope, law of total variance for the spread
  answer: |
    For a zero-mean joint Gaussian, I use the fact that the conditional is Gaussian, with a mean that is a multiple $\beta y$ of the observation and a variance $v$ that does not depend on $y$. Only two numbers are left to find.

    **Slope.** By the tower rule,
    $$\rho s = \mathrm{E}[Y_x Y_z] = \mathrm{E}\big[Y_z\,\mathrm{E}[Y_x \mid Y_z]\big] = \beta\,\mathrm{E}[Y_z^2] = \beta s,$$
    so $\beta = \rho$.

    **Spread.** By the law of total variance,
    $$s = \mathrm{E}[\mathrm{Var}(Y_x \mid Y_z)] + \mathrm{Var}(\mathrm{E}[Y_x \mid Y_z]) = v + \rho^2 s,$$
    so $v = (1 - \rho^2)s$.

    Given $Y_z = y$, then, $Y_x \sim N(\rho y, (1 - \rho^2)s)$. The observation explains a fraction $\rho^2$ of the variance. With $\rho = 1$ it explains everything and the prediction $y$ is exact. With $\rho \to 0$ it explains nothing and we are left with $N(0, s)$.
  right: |-
    v + \rho^2 s
  wrong: |-
    v + \rho s

- part: hw5 1c
  style: shows that the difference of the labels has no variance
  answer: |
    I show the stronger fact that the two labels are the same random variable. The assumption, with $z = -x$, gives $k(-x, -x) = k(x, x)$, and symmetry gives $k(x, -x) = k(-x, x)$. So
    $$\begin{aligned}
    \mathrm{Var}(Y_x - Y_{-x}) &= k_s(x, x) + k_s(-x, -x) - 2k_s(x, -x) \\
    &= [k(x, x) + k(-x, x)] + [k(-x, -x) + k(x, -x)] - 2[k(x, -x) + k(-x, -x)] \\
    &= k(x, x) - k(-x, -x) + k(-x, x) - k(x, -x) \\
    &= 0.
    \end{aligned}$$
    Both have mean zero, so $Y_x = Y_{-x}$ almost surely. Provided that their variance is positive,
    $$\mathrm{Corr}(Y_x, Y_{-x}) = \frac{\mathrm{Var}(Y_x)}{\mathrm{Var}(Y_x)} = 1.$$
    Equal variables have equal conditional expectations given any data, so $m(x) = m(-x)$. The predictive mean is even.
  right: |-
    - 2k_s(x, -x)
  wrong: |-
    - k_s(x, -x)

- part: hw5 1c
  style: names the two kernel values, own names (f, C, mu)
  answer: |
    Write $f$ for the GP and $C$ for the symmetrised kernel. Only two numbers show up:

    - $a = k(x, x) = k(-x, -x)$ (move the minus sign across, by the assumption)
    - $b = k(x, -x) = k(-x, x)$ (symmetry)

    The entries of the covariance matrix of $f(x), f(-x)$ are

    $C(x, x) = k(x, x) + k(-x, x) = a + b$

    $C(-x, -x) = k(-x, -x) + k(x, -x) = a + b$

    $C(x, -x) = k(x, -x) + k(-x, -x) = b + a$

    so their correlation is $r = \dfrac{b + a}{\sqrt{(a + b)(a + b)}} = 1$, taking the variance $a + b$ to be positive.

    By part (a), knowing $f(x)$ tells us that $f(-x)$ has that same value. So the posterior mean has $\mu(-x) = \mu(x)$, and its graph is a mirror image about the vertical axis.
  right: |-
    k(-x, -x) + k(x, -x) = a + b
  wrong: |-
    k(-x, -x) + k(-x, -x) = a + b

- part: hw5 1c
  style: lemma that the kernel is even in each argument, then the representer form
  answer: |
    **Lemma.** $k_s$ ignores the sign of either argument.

    In the first, $k_s(-x, z) = k(-x, z) + k(x, z) = k_s(x, z)$. In the second, using the assumption on both terms,
    $$k_s(x, -z) = k(x, -z) + k(-x, -z) = k(-x, z) + k(x, z) = k_s(x, z).$$

    **Correlation.** By the lemma $\mathrm{Cov}(Y_x, Y_{-x})$, $\mathrm{Var}(Y_x)$ and $\mathrm{Var}(Y_{-x})$ all equal $k_s(x, x)$, which I assume is not zero. Hence
    $$\mathrm{Corr}(Y_x, Y_{-x}) = \frac{k_s(x, x)}{\sqrt{k_s(x, x)^2}} = 1.$$

    **Mean.** The predictive mean is $m(x) = \sum_i \alpha_i k_s(x, x_i)$, where the $\alpha_i$ depend on the training data only. Each term is even in $x$ by the lemma, so $m$ is an even function.
  right: |-
    k(x, -z) + k(-x, -z)
  wrong: |-
    k(x, -z) + k(-x, z)

- part: hw5 1c
  style: constructs the process from a base process
  answer: |
    Let $G$ be a zero-mean GP with the base kernel $k$, and put $H(x) = \frac{G(x) + G(-x)}{\sqrt{2}}$. Then $H$ is a zero-mean GP too, and
    $$\mathrm{Cov}(H(x), H(z)) = \tfrac12\big[k(x, z) + k(x, -z) + k(-x, z) + k(-x, -z)\big].$$
    Our assumption says $k(x, -z) = k(-x, z)$, and also $k(-x, -z) = k(x, z)$. So
    $$\mathrm{Cov}(H(x), H(z)) = \tfrac12\big[2k(x, z) + 2k(-x, z)\big] = k_s(x, z).$$
    A GP is determined by its mean and kernel, so we may take $Y_x = H(x)$. But $H(-x) = H(x)$ by construction! Therefore $\mathrm{Corr}(Y_x, Y_{-x}) = \mathrm{Corr}(Y_x, Y_x) = 1$ (wherever the variance is nonzero).

    Every function drawn from this prior is even, and so is every posterior draw. An average of even functions is even, so $m(-x) = m(x)$.
  right: |-
    \tfrac12\big[2k(x, z) + 2k(-x, z)\big]
  wrong: |-
    \tfrac12\big[2k(x, z) + k(-x, z)\big]

- part: hw5 1c
  style: feature vectors and a cosine, own names (t, psi, theta)
  answer: |
    Call the new kernel $\tilde k$. We're told it is a kernel, so it has a feature map: $\tilde k(t, u) = \langle \psi(t), \psi(u) \rangle$. The correlation of the outputs at $t$ and $-t$ is the cosine of the angle $\theta$ between $\psi(t)$ and $\psi(-t)$.

    For any $u$,
    $$\langle \psi(t) - \psi(-t), \psi(u) \rangle = \big(k(t, u) + k(-t, u)\big) - \big(k(-t, u) + k(t, u)\big) = 0.$$
    Use this at $u = t$ and at $u = -t$ and subtract, to get $\|\psi(t) - \psi(-t)\|^2 = 0$. The two feature vectors are one and the same (nonzero, if the correlation is defined), and
    $$\cos\theta = \frac{\langle \psi(t), \psi(-t) \rangle}{\|\psi(t)\|\,\|\psi(-t)\|} = \frac{\|\psi(t)\|^2}{\|\psi(t)\|^2} = 1.$$
    The prediction is linear in the features, $\hat y(t) = \langle \beta, \psi(t) \rangle$, so $\hat y(-t) = \hat y(t)$: the fitted curve is symmetric about 0.
  right: |-
    - \big(k(-t, u) + k(t, u)\big)
  wrong: |-
    - \big(k(-t, u) - k(t, u)\big)

- part: hw5 1c
  style: one chain from the definition, brief
  answer: |
    $$\begin{aligned}
    \mathrm{Corr}(Y_x, Y_{-x}) &= \frac{k_s(x, -x)}{\sqrt{k_s(x, x)\,k_s(-x, -x)}} \\
    &= \frac{k(x, -x) + k(-x, -x)}{\sqrt{(k(x, x) + k(-x, x))(k(-x, -x) + k(x, -x))}} \\
    &= \sqrt{\frac{k(-x, -x) + k(x, -x)}{k(x, x) + k(-x, x)}} = 1.
    \end{aligned}$$
    I could cancel because the numerator is itself $\mathrm{Var}(Y_{-x}) > 0$. The last step uses $k(-x, -x) = k(x, x)$ (assumption) and $k(x, -x) = k(-x, x)$ (symmetry).

    Same prior mean, same variance and correlation 1, so each training point also acts at its reflection, and $m(x) = m(-x)$: an even function.
  right: |-
    \frac{k_s(x, -x)}{\sqrt{k_s(x, x)\,k_s(-x, -x)}}
  wrong: |-
    \frac{k_s(x, -x)}{k_s(x, x)\,k_s(-x, -x)}

- part: hw5 2a
  style: guesses the answer and compares by a difference of squares
  answer: |
    The left sum involves only $T_L$ and the right only $T_R$, so take one side at a time, with positive weights. I claim that $T^* = \frac{\sum w_i y_i}{\sum w_i}$ is best. For any rival $T$, factor the difference of squares:
    $$\begin{aligned}
    \sum w_i (y_i - T)^2 - \sum w_i (y_i - T^*)^2 &= \sum w_i (T^* - T)(2y_i - T - T^*) \\
    &= (T^* - T)(2T^* - T - T^*) \sum w_i \\
    &= (T^* - T)^2 \sum w_i.
    \end{aligned}$$
    The middle step used $\sum w_i y_i = T^* \sum w_i$. The result is positive unless $T$ is $T^*$, so every rival does worse. Thus
    $$T_L = \frac{\sum_{i \in L} w_i y_i}{\sum_{i \in L} w_i}, \qquad T_R = \frac{\sum_{i \in R} w_i y_i}{\sum_{i \in R} w_i}.$$
  right: |-
    (2y_i - T - T^*)
  wrong: |-
    (2y_i - T + T^*)

- part: hw5 2a
  style: weighted least squares in matrix form, own names
  answer: |
    This is weighted linear regression on two dummy features. Let $A$ be the $n \times 2$ matrix whose row is $(1, 0)$ for a point that goes left and $(0, 1)$ for one that goes right. Let $\Omega$ be the diagonal matrix of the (positive) weights, and $\theta = (\theta_1, \theta_2)^\top$ the two leaf values. The objective is
    $$J(\theta) = (y - A\theta)^\top \Omega (y - A\theta), \qquad \nabla J = 2A^\top \Omega A\theta - 2A^\top \Omega y.$$
    No point is in both leaves, so
    $$A^\top \Omega A = \begin{pmatrix} \sum_{\text{left}} w_j & 0 \\ 0 & \sum_{\text{right}} w_j \end{pmatrix}, \qquad A^\top \Omega y = \begin{pmatrix} \sum_{\text{left}} w_j y_j \\ \sum_{\text{right}} w_j y_j \end{pmatrix}.$$
    The Hessian $2A^\top \Omega A$ is positive definite when both leaves have points. So $J$ is strictly convex, and the solution of the normal equations is its only global minimiser:
    $$\theta_1 = \frac{\sum_{\text{left}} w_j y_j}{\sum_{\text{left}} w_j}, \qquad \theta_2 = \frac{\sum_{\text{right}} w_j y_j}{\sum_{\text{right}} w_j}.$$
  right: |-
    \theta - 2A^\top \Omega y
  wrong: |-
    \theta - A^\top \Omega y

- part: hw5 2a
  style: vertex of a parabola, no calculus
  answer: |
    No calculus needed. On one side, the loss is a quadratic in $T$:
    $$\sum w_i (y_i - T)^2 = aT^2 + bT + c,$$
    with $a = \sum w_i$, $b = -2\sum w_i y_i$, $c = \sum w_i y_i^2$. Weights are positive, so $a > 0$, and
    $$aT^2 + bT + c = a\left(T + \frac{b}{2a}\right)^2 + c - \frac{b^2}{4a}$$
    is smallest exactly when the square vanishes, at $T = -\frac{b}{2a} = \frac{\sum w_i y_i}{\sum w_i}$.

    The two sides share no variable, so minimising each one minimises the total. $T_L$ is the weighted mean of the labels in $L$, and $T_R$ is the weighted mean of those in $R$.
  right: |-
    c - \frac{b^2}{4a}
  wrong: |-
    c - \frac{b^2}{2a}

- part: hw5 2a
  style: turns the weights into probabilities, own names (leaf S, value c, mass M)
  answer: |
    Pick either leaf, call it $S$, and call its output $c$. (The leaves can be tuned separately.) Let $M = \sum_{j \in S} w_j > 0$ be its mass. The numbers $\pi_j = w_j / M$ are probabilities, so let $Z$ be the label of a point drawn from them. Then
    $$\text{cost}(c) = M \sum_{j \in S} \pi_j (y_j - c)^2 = M\,\mathbb{E}[(Z - c)^2] = M\left(\operatorname{Var}(Z) + (\mathbb{E}[Z] - c)^2\right),$$
    since a second moment is the variance plus the squared mean, and shifting by $c$ doesn't change the variance. We can't affect $\operatorname{Var}(Z)$. The other term is never negative and is zero only for
    $$c = \mathbb{E}[Z] = \frac{1}{M}\sum_{j \in S} w_j y_j.$$
    So both the left and the right leaf should output their own weighted average label.
  right: |-
    \operatorname{Var}(Z) + (\mathbb{E}[Z] - c)^2
  wrong: |-
    \operatorname{Var}(Z) - (\mathbb{E}[Z] - c)^2

- part: hw5 2a
  style: sign of the derivative instead of a second-derivative test
  answer: |
    Call the whole loss $\ell$, and let $\bar y_L = \sum_{i \in L} w_i y_i / \sum_{i \in L} w_i$. The sum over $R$ has no $T_L$ in it, so
    $$\frac{\partial \ell}{\partial T_L} = -2\sum_{i \in L} w_i (y_i - T_L) = 2(T_L - \bar y_L)\sum_{i \in L} w_i.$$
    The total weight is positive, so this is negative for all $T_L < \bar y_L$ and positive for all $T_L > \bar y_L$. The loss falls all the way to $\bar y_L$ and rises ever after, whatever $T_R$ is. That makes $T_L = \bar y_L$ the global minimum, not just a local one.

    The same argument on the right gives $T_R = \sum_{i \in R} w_i y_i / \sum_{i \in R} w_i$.
  right: |-
    -2\sum_{i \in L} w_i (y_i - T_L)
  wrong: |-
    2\sum_{i \in L} w_i (y_i - T_L)

- part: hw5 2a
  style: orthogonal projection and Pythagoras
  answer: |
    Treat each side on its own, since the loss separates. With positive weights, $\langle u, v \rangle = \sum w_i u_i v_i$ is an inner product, and a side's loss is $\|y - T\mathbf{1}\|^2$. We want the point on the line through the all-ones vector that is closest to $y$, which should be the projection, with the coefficient
    $$\hat T = \frac{\langle y, \mathbf{1} \rangle}{\langle \mathbf{1}, \mathbf{1} \rangle} = \frac{\sum w_i y_i}{\sum w_i}.$$
    Proof: $\langle y - \hat T\mathbf{1}, \mathbf{1} \rangle = \sum w_i y_i - \hat T \sum w_i = 0$, so Pythagoras applies, and for every $T$
    $$\sum w_i (y_i - T)^2 = \sum w_i (y_i - \hat T)^2 + (\hat T - T)^2 \sum w_i \ge \sum w_i (y_i - \hat T)^2.$$
    Taking the sums in $\hat T$ over $L$ gives $T_L$, and taking them over $R$ gives $T_R$.
  right: |-
    (\hat T - T)^2 \sum w_i
  wrong: |-
    (\hat T - T)^2 \sum w_i^2

- part: hw5 2c
  style: uses that the weighted residuals sum to zero
  answer: |
    At the best value $T = P/W$ the weighted residuals cancel: $\sum w_i (y_i - T) = P - TW = 0$. So I only open one of the two factors:
    $$\begin{aligned}
    \sum w_i (y_i - T)^2 &= \sum w_i y_i (y_i - T) - T\sum w_i (y_i - T) \\
    &= \sum w_i y_i (y_i - T) \\
    &= Q - TP \\
    &= Q - \frac{P^2}{W}.
    \end{aligned}$$
  right: |-
    Q - TP
  wrong: |-
    Q - TW

- part: hw5 2c
  style: weight times variance
  answer: |
    Draw a point of the side with probability $w_i / W$, and let $Y$ be its label. Then $\mathrm{E}[Y] = P/W$, which is the $T$ of 2a, and $\mathrm{E}[Y^2] = Q/W$. The loss is the total weight times the variance:
    $$\sum w_i (y_i - T)^2 = W\,\mathrm{Var}(Y) = W\left(\frac{Q}{W} - \frac{P^2}{W^2}\right) = Q - \frac{P^2}{W}.$$
    For the whole cut, that comes to $Q_L - P_L^2/W_L + Q_R - P_R^2/W_R$.
  right: |-
    \frac{P^2}{W^2}
  wrong: |-
    \frac{P}{W^2}

- part: hw5 2c
  style: moments S0, S1, S2 and SSE, own names
  answer: |
    I find it easier to number the sums: $S_k = \sum_j w_j y_j^k$ for $k = 0, 1, 2$. The leaf predicts $\mu = S_1 / S_0$, so

    $\text{SSE} = \sum_j w_j (y_j^2 - 2\mu y_j + \mu^2)$

    $= S_2 - 2\mu S_1 + \mu^2 S_0$

    $= S_2 - 2S_1^2/S_0 + S_1^2/S_0$

    $= S_2 - S_1^2/S_0$

    ($S_0$, $S_1$, $S_2$ are the question's $W$, $P$, $Q$. The leaf isn't empty, so dividing by $S_0$ is fine.)
  right: |-
    \mu^2 S_0
  wrong: |-
    \mu^2 S_1

- part: hw5 2c
  style: completes the square for a general T
  answer: |
    Leave $T$ free for now. Expanding and then completing the square,
    $$\sum w_i (y_i - T)^2 = WT^2 - 2PT + Q = W\left(T - \frac{P}{W}\right)^2 + Q - \frac{P^2}{W}.$$
    As $W > 0$, the best prediction is the one that kills the bracket, which agrees with 2a. What remains is the loss of the side, $\boxed{Q - P^2/W}$.
  right: |-
    \left(T - \frac{P}{W}\right)^2
  wrong: |-
    \left(T + \frac{P}{W}\right)^2

- part: hw5 2c
  style: pairwise differences, a double sum
  answer: |
    A detour through pairwise distances. Let $e_i = y_i - T$ with $T$ the weighted mean, so that $\sum_i w_i e_i = 0$ and the loss is $\ell = \sum_i w_i e_i^2$. I compute $\Delta = \sum_i \sum_j w_i w_j (y_i - y_j)^2$ in two ways.

    Directly:
    $$\Delta = \sum_i \sum_j w_i w_j (y_i^2 - 2y_i y_j + y_j^2) = 2WQ - 2P^2.$$
    And, since $y_i - y_j = e_i - e_j$:
    $$\Delta = 2W\sum_i w_i e_i^2 - 2\Big(\sum_i w_i e_i\Big)^2 = 2W\ell.$$
    Comparing the two,
    $$\ell = \frac{WQ - P^2}{W} = Q - \frac{P^2}{W}.$$
  right: |-
    2WQ - 2P^2
  wrong: |-
    2WQ - P^2

- part: hw5 2c
  style: total = explained + residual, names as in code
  answer: |
    In my code the three sums are $\text{sw}$, $\text{swy}$ and $\text{swyy}$ (for $W$, $P$, $Q$), and a node predicts $\bar y = \text{swy}/\text{sw}$.

    As in ANOVA, write each label as $\bar y + r_n$, with $r_n$ the residual, and split up the total sum of squares:
    $$\text{swyy} = \sum_n w_n (\bar y + r_n)^2 = \text{sw} \cdot \bar y^2 + 2\bar y \sum_n w_n r_n + \sum_n w_n r_n^2.$$
    The middle sum is $\text{swy} - \bar y \cdot \text{sw} = 0$, and the last one is the node's loss, RSS. Rearranging,
    $$\text{RSS} = \text{swyy} - \text{sw} \cdot \bar y^2 = \text{swyy} - \frac{\text{swy}^2}{\text{sw}}.$$
  right: |-
    \text{RSS} = \text{swyy} - \text{sw} \cdot \bar y^2
  wrong: |-
    \text{RSS} = \text{swyy} - \text{sw} \cdot \bar y

- part: hw1 1d
  style: rejection sampling, proof by contradiction
  answer: |
    **Scheme.** Go through the sample and keep each example independently with probability $c(y)$: all the positives, and about a tenth of the negatives. Call `learn` on what is kept and return its classifier $h^*$.

    **Proof.** The kept examples are draws from $D'(x, y) = c(y) D(x, y) / W$, where $W = \sum_{x, y} c(y) D(x, y) > 0$. The sample is large, so I treat its error rate as the one under $D'$, and $h^*$ minimises $\mathrm{err}_{D'}$. For every $h$,
    $$\rho(h) = \sum_{x, y} D(x, y)\,c(y)\,1(h(x) \ne y) = W\sum_{x, y} D'(x, y)\,1(h(x) \ne y) = W\,\mathrm{err}_{D'}(h).$$
    Suppose that some $h$ had $\rho(h) < \rho(h^*)$. Dividing by $W$ gives $\mathrm{err}_{D'}(h) < \mathrm{err}_{D'}(h^*)$, which contradicts what `learn` guarantees. So $h^*$ has the least $\rho$.
  right: |-
    W\sum_{x, y} D'(x, y)
  wrong: |-
    W\sum_{x, y} D(x, y)

- part: hw1 1d
  style: copies the positives ten times and counts mistakes, own names (FN, FP, Cost)
  answer: |
    I'd rather not throw data away. Put 10 copies of each positive and 1 copy of each negative in a new table, and give that to `learn`.

    Say the original has $n$ rows, $n_+$ positive and $n_-$ negative, and a classifier $f$ makes $\mathrm{FN}$ false negatives and $\mathrm{FP}$ false positives on it. Its average cost is
    $$\text{Cost}(f) = \frac{\mathrm{FN} + 0.1\,\mathrm{FP}}{n}.$$
    In the new table each false negative is counted ten times, so the plain error is
    $$\text{Err}(f) = \frac{10\,\mathrm{FN} + \mathrm{FP}}{10n_+ + n_-} = \frac{10n}{10n_+ + n_-}\,\text{Cost}(f).$$
    The factor in front is positive and the same for all $f$. So the $f$ with the lowest Err, which is what the box returns, has the lowest Cost too. For large $n$ the average cost on the sample approaches the expected cost, which is what we wanted to minimise.
  right: |-
    \frac{10n}{10n_+ + n_-}
  wrong: |-
    \frac{n}{10n_+ + n_-}

- part: hw1 1d
  style: by rows, with a regret identity
  answer: |
    1. Resample the rows with probability proportional to their cost, which yields a sample with $p'_i = p_i c(y_i)/W$, where $W = \sum_j p_j c(y_j)$.
    2. Return $\hat h$, the output of `learn` on the new sample.

    Take any competitor $h$, and let $d_i = 1(h(x_i) \ne y_i) - 1(\hat h(x_i) \ne y_i)$ record who does better on row $i$. Then
    $$\rho(h) - \rho(\hat h) = \sum_i p_i c(y_i) d_i = W\sum_i p'_i d_i = W\big(\mathrm{err}_{D'}(h) - \mathrm{err}_{D'}(\hat h)\big).$$
    With a large sample, $\hat h$ has the least plain error under $D'$, so the bracket is at least 0. Also $W > 0$. Hence no competitor has a smaller $\rho$ than $\hat h$.
  right: |-
    \sum_i p_i c(y_i) d_i
  wrong: |-
    \sum_i p'_i c(y_i) d_i

- part: hw1 1d
  style: Bayes' rule on the event of being kept, own names (K, M, R)
  answer: |
    Flip a biased coin for each example: a positive is always kept, a negative with probability 0.1. Train the black box on the survivors.

    Why it works: let $K$ be the event that a random example is kept, $M_f$ the event that classifier $f$ gets it wrong, and $R(f)$ the expected cost of $f$. The coin looks only at the label, and its chance of keeping is exactly the cost of a mistake. So
    $$\Pr(M_f \cap K) = \Pr(f(x) = 0, y = 1) + 0.1\Pr(f(x) = 1, y = 0) = R(f).$$
    Given lots of data, the box minimises the error rate among survivors, which is
    $$\Pr(M_f \mid K) = \frac{\Pr(M_f \cap K)}{\Pr(K)} = \frac{R(f)}{\Pr(y = 1) + 0.1\Pr(y = 0)}.$$
    The denominator is positive and has no $f$ in it, so the box is minimising $R(f)$.
  right: |-
    \Pr(y = 1) + 0.1\Pr(y = 0)
  wrong: |-
    \Pr(y = 0) + 0.1\Pr(y = 1)

- part: hw1 1d
  style: importance weights and an argmin, short
  answer: |
    Convert the sample to one from $D'$ as in the previous part, run `learn` on it, and output the result unchanged.

    The likelihood ratio is $D'(x, y)/D(x, y) = c(y)/W$, so a change of measure gives
    $$\mathrm{err}_{D'}(h) = \mathrm{E}_{(x, y) \sim D}\left[\frac{D'(x, y)}{D(x, y)}\,1(h(x) \ne y)\right] = \frac{1}{W}\,\mathrm{E}_{(x, y) \sim D}[c(y)\,1(h(x) \ne y)] = \frac{\rho(h)}{W}.$$
    Scaling by a positive constant doesn't move a minimiser, so $\arg\min_h \mathrm{err}_{D'}(h) = \arg\min_h \rho(h)$. In the large-sample limit `learn` returns a member of the left-hand set, so we're done.
  right: |-
    \frac{D'(x, y)}{D(x, y)}
  wrong: |-
    \frac{D(x, y)}{D'(x, y)}

- part: hw1 1d
  style: careful, with a finite-sample bound
  answer: |
    *Scheme.* Accept each example with probability $c(y)$, which by the earlier part gives an i.i.d. sample $S$ from $D'$. Return the classifier $\hat h$ that `learn` finds on $S$.

    *Proof.* The box sees only $S$, so some care is needed. Let $\mathrm{err}_S$ be the error on $S$, and $\epsilon$ the largest gap $|\mathrm{err}_S(h) - \mathrm{err}_{D'}(h)|$ over all classifiers. There are finitely many rows, so $\epsilon \to 0$ as the sample grows, by the law of large numbers. Let $h^*$ minimise $\rho$. We know that $\mathrm{err}_{D'}(h) = \rho(h)/W$ for all $h$, with $W > 0$, so
    $$\begin{aligned}
    \rho(\hat h) &= W\,\mathrm{err}_{D'}(\hat h) \\
    &\le W(\mathrm{err}_S(\hat h) + \epsilon) \\
    &\le W(\mathrm{err}_S(h^*) + \epsilon) \\
    &\le W(\mathrm{err}_{D'}(h^*) + 2\epsilon) \\
    &= \rho(h^*) + 2W\epsilon.
    \end{aligned}$$
    The second inequality is the guarantee of `learn`. The excess goes to zero, so in the limit $\hat h$ attains the least $\rho$.
  right: |-
    \rho(\hat h) &= W\,\mathrm{err}_{D'}(\hat h)
  wrong: |-
    \rho(\hat h) &= \frac{1}{W}\,\mathrm{err}_{D'}(\hat h)

- part: hw1 3
  style: second moment is variance plus squared mean, short
  answer: |
    Any variable $Z$ has $\mathrm{E}[Z^2 \mid x] = \mathrm{Var}(Z \mid x) + \mathrm{E}[Z \mid x]^2$. Take $Z = Y - g$. Subtracting a constant leaves the variance as it was, so
    $$\mathrm{E}[(Y - g)^2 \mid x] = \mathrm{Var}(Y \mid x) + (\mathrm{E}[Y \mid x] - g)^2.$$
    The first term is the same for all guesses. The second is positive, except at $g = \mathrm{E}[Y \mid x]$ where it is zero. So the conditional mean is the best guess, and every other one is strictly worse.
  right: |-
    (\mathrm{E}[Y \mid x] - g)^2
  wrong: |-
    (\mathrm{E}[Y \mid x] + g)^2

- part: hw1 3
  style: orthogonality over whole predictors, own names (f star, noise, R)
  answer: |
    Let $f^*(X) = \mathbb{E}[Y | X]$ be the regression function and $\varepsilon = Y - f^*(X)$ the noise, so $\mathbb{E}[\varepsilon | X] = 0$. Any other predictor can be written $f = f^* + \delta$. Its risk is
    $$R(f) = \mathbb{E}[(\varepsilon - \delta(X))^2] = \mathbb{E}[\varepsilon^2] - 2\,\mathbb{E}[\varepsilon\,\delta(X)] + \mathbb{E}[\delta(X)^2].$$
    The noise is orthogonal to every function of $X$, by iterated expectations:
    $$\mathbb{E}[\varepsilon\,\delta(X)] = \mathbb{E}\big[\delta(X)\,\mathbb{E}[\varepsilon | X]\big] = 0.$$
    This leaves $R(f) = R(f^*) + \mathbb{E}[\delta(X)^2] \ge R(f^*)$. Nothing beats $f^*$, so on seeing $x$ you should guess $\mathbb{E}[Y | X = x]$.
  right: |-
    R(f^*) + \mathbb{E}[\delta(X)^2]
  wrong: |-
    R(f^*) + \mathbb{E}[\delta(X)]^2

- part: hw1 3
  style: explicit sums, one derivative for each x
  answer: |
    Using $p(x, y) = p(x)\,p(y \mid x)$,
    $$\mathrm{E}[(Y - g(X))^2] = \sum_x p(x) \sum_y p(y \mid x)(y - g(x))^2.$$
    We can choose $g(x)$ separately for each $x$, and $p(x) \ge 0$, so it is enough to minimise each inner sum. Call it $F(g)$. As the conditional probabilities add up to one,
    $$F'(g) = \sum_y 2p(y \mid x)(g - y) = 2g - 2\sum_y y\,p(y \mid x).$$
    This vanishes only at
    $$g(x) = \sum_y y\,p(y \mid x) = \mathrm{E}[Y \mid x].$$
    Since $F''(g) = 2 > 0$ everywhere, $F$ is strictly convex and this point is the global minimum.
  right: |-
    2g - 2\sum_y y\,p(y \mid x)
  wrong: |-
    2g - 2\sum_y y\,p(x, y)

- part: hw1 3
  style: tangent-line inequality, then expectations
  answer: |
    The best guess is $\mu = \mathrm{E}[Y \mid x]$. A parabola lies above its tangents: for all numbers $y$ and $g$,
    $$(y - g)^2 = (y - \mu)^2 + 2(y - \mu)(\mu - g) + (\mu - g)^2 \ge (y - \mu)^2 + 2(y - \mu)(\mu - g).$$
    Multiply by $p(y \mid x)$ and sum over $y$. The linear term drops out, because $\sum_y p(y \mid x)(y - \mu) = \mu - \mu = 0$. What's left is
    $$\mathrm{E}[(Y - g)^2 \mid x] \ge \mathrm{E}[(Y - \mu)^2 \mid x]$$
    for every $g$, which is the claim.
  right: |-
    + (\mu - g)^2 \ge
  wrong: |-
    - (\mu - g)^2 \ge

- part: hw1 3
  style: physicist's brackets and raw moments, own names
  answer: |
    Fix the input, and let $\langle \cdot \rangle$ be the average over labels at that input. Put $m_1 = \langle y \rangle$ and $m_2 = \langle y^2 \rangle$. For a prediction $a$,

    $\text{MSE}(a) = \langle (y - a)^2 \rangle = m_2 - 2a m_1 + a^2$

    In particular $\text{MSE}(m_1) = m_2 - m_1^2$. Subtracting,

    $\text{MSE}(a) - \text{MSE}(m_1) = a^2 - 2a m_1 + m_1^2 = (a - m_1)^2 \ge 0$

    So predict $a = m_1$, the mean label given the input. It's the parallel axis theorem: the moment of inertia is least about the centre of mass.
  right: |-
    m_2 - 2a m_1 + a^2
  wrong: |-
    m_2 - a m_1 + a^2

- part: hw1 3
  style: shows that any other guess can be improved by a step
  answer: |
    I show that a biased guess can always be improved. Given $x$, let $L(g) = \mathrm{E}[(Y - g)^2 \mid x]$, and let $b = \mathrm{E}[Y - g \mid x]$ be the average amount by which $g$ falls short. Move the guess up by $b$:
    $$\begin{aligned}
    L(g + b) &= \mathrm{E}[((Y - g) - b)^2 \mid x] \\
    &= L(g) - 2b\,\mathrm{E}[Y - g \mid x] + b^2 \\
    &= L(g) - b^2.
    \end{aligned}$$
    But $g + b = \mathrm{E}[Y \mid x]$, no matter which $g$ we started from. So $\mathrm{E}[Y \mid x]$ is at least as good as every $g$, and strictly better unless $b$ is zero, that is, unless $g$ was the conditional mean already.
  right: |-
    L(g) - b^2
  wrong: |-
    L(g) - 2b^2
